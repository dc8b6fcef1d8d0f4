#include <cstdint>
#include <utility>

#include <ladder/error.hpp>

#include "common/text/decode.hpp"
#include "common/text/lines.hpp"
#include "common/text/text_input.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"

namespace ladder {
namespace {

constexpr std::size_t max_entries = 10'000'000;
constexpr std::string_view separators = " \t,;";

template <class Visit>
void for_each_line(std::string_view text, const Visit& visit) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty() && !is_comment(line)) visit(without_comment(line));
  }
}

/// Whether a line with spaces in it is a list of words, and not an occasional phrase.
bool has_many_words_a_line(std::string_view text) {
  std::int64_t majority = 0;
  for_each_line(text, [&](std::string_view line) {
    take_token(line, separators);
    majority += take_token(line, separators).empty() ? -1 : 1;
  });
  return majority > 0;
}

/// An item without the brackets of an array that it begins or ends, and without its quotes.
std::string_view bare(std::string_view item) {
  item = trim(item);
  if (item.starts_with('[')) item.remove_prefix(1);
  if (item.ends_with(']')) item.remove_suffix(1);
  return unquoted(item);
}

}  // namespace

PlainList read_plain_list(const std::filesystem::path& path, const std::string& encoding) {
  const File file = File::open_or_stdin(path);
  DecodedText decoded = decode_text(read_list_bytes(file), file.name(), {encoding, true});
  PlainList list{{}, std::move(decoded.warnings)};
  std::uint64_t skipped = 0;
  std::string example;
  std::string word;
  const auto add = [&](std::string_view entry) {
    if (normalize(entry, {}, word) != Flaw::none) {
      if (skipped++ == 0) example = quote(entry);
    } else if (list.entries.size() == max_entries) {
      throw Error{ErrorCode::limit, file.name() + " has more than " + with_commas(max_entries) +
                                        " entries. Leave them out of the index with " +
                                        "ladder-index --exclude."};
    } else if (!entry.empty()) {
      list.entries.emplace_back(entry);
    }
  };
  const std::string_view parting = separators.substr(has_many_words_a_line(decoded.text) ? 0 : 1);
  for_each_line(decoded.text, [&](std::string_view line) {
    while (!line.empty()) add(bare(take_token(line, parting)));
  });
  if (skipped > 0) {
    list.warnings.push_back(file.name() + ": skipped " + counted(skipped, "item") +
                            " that cannot be a word, such as " + example + ".");
  }
  return list;
}

}  // namespace ladder
