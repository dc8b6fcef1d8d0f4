#pragma once

#include <cstddef>
#include <string_view>

#include <ladder/searcher.hpp>

namespace ladder {

/// The most bytes in a line of a batch.
inline constexpr std::size_t max_line_bytes = 16384;

/// What one line of a batch holds.
struct PairLine {
  enum class Kind { pair, skipped, bad };

  Kind kind = Kind::skipped;
  WordPair pair{};             ///< Points into the line.
  std::string_view problem{};  ///< Of a bad line. Static text.
};

/// If the line has a tab, only tabs part its words. Otherwise white space, a comma or a semicolon
/// does, quotes are removed, and a line that begins with # is skipped. So is a line with no words.
PairLine split_pair_line(std::string_view line);

}  // namespace ladder
