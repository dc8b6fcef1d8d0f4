#include <charconv>

#include "common/text/lines.hpp"
#include "indexer/lists/hunspell.hpp"
#include "indexer/lists/source.hpp"

namespace ladder::lists {

void read_entries(std::string_view text, const Source& source) {
  if (looks_like_hunspell(text, source)) return read_hunspell(text, source);
  source.report.layout = "one word a line";
  while (!text.empty()) {
    std::string_view line = trim(take_line(text));
    if (is_comment(line)) continue;
    const std::string_view word = take_token(line, "\t");
    const std::string_view count = take_token(line);
    double frequency = 0;
    const bool counted = std::from_chars(count.begin(), count.end(), frequency).ec == std::errc{};
    source.entries.add(word, counted ? std::optional{frequency} : std::nullopt);
  }
}

}  // namespace ladder::lists
