#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include <ladder/searcher.hpp>

namespace ladder {

/// The most bytes in a line of pairs, and in a line with an answer, which may be any text.
inline constexpr std::size_t max_line_bytes = 16384;
inline constexpr std::size_t max_attempt_bytes = 1 << 20;

/// A sentinel line that replaces a table row with more cells than its header.
inline constexpr std::string_view extra_cells_line = "\x01 extra cells";

/// What one line of a batch holds.
struct PairLine {
  enum class Kind { pair, skipped, bad };

  Kind kind = Kind::skipped;
  WordPair pair{};             ///< Points into the line.
  std::string_view problem{};  ///< Why a line is bad. Static text.
  std::string_view answer{};
};

/// If the line has a tab, only tabs separate its words. Otherwise white space, a comma or a
/// semicolon does, and a line that begins with # is skipped. So is a line with no words. Quotes are
/// removed, except from tab-separated words if `alphabet` allows quotes in a word.
PairLine split_pair_line(std::string_view line, Alphabet alphabet);

/// A start, a goal and an answer, separated by tabs. The answer is the rest of the line, without
/// the double quotes that a spreadsheet puts around it. Lines are skipped as above. A '\n' must
/// follow `line` in memory.
PairLine split_attempt_line(std::string_view line, Alphabet alphabet);

/// The fast path for the usual line: two words of letters, one separator, and `last`. If `lines`
/// begins with such a line, consumes it and sets `pair` as the functions above would. It reads up
/// to a '\n'.
inline bool take_plain_pair(std::string_view& lines, WordPair& pair, char last = '\n') {
  // Every separator, blank and quote begins with a byte that is not one of these.
  static constexpr auto is_plain = [] {
    std::array<bool, 256> plain{};
    for (std::size_t byte = ';' + 1; byte <= 0xE0; ++byte) plain[byte] = byte != 0xC2;
    for (std::size_t byte = 0xE4; byte <= 0xED; ++byte) plain[byte] = true;
    return plain;
  }();
  const auto end_of_word = [](const char* at) {
    while (is_plain[static_cast<unsigned char>(*at)]) ++at;
    return at;
  };
  const char* const start = lines.data();
  const char* const gap = end_of_word(start);
  const bool is_separated = *gap == '\t' || (last == '\n' && (*gap == ' ' || *gap == ','));
  if (gap == start || !is_separated) return false;
  const char* const end = end_of_word(gap + 1);
  if (end == gap + 1 || *end != last || end - start > std::ptrdiff_t{max_line_bytes}) return false;
  pair = {{start, gap}, {gap + 1, end}};
  lines.remove_prefix(end + 1 - start);
  return true;
}

}  // namespace ladder
