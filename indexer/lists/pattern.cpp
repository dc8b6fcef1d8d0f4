#include <algorithm>
#include <array>

#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {

void read_pattern(std::string_view text, const Source& source) {
  const Regex pattern{"(*UTF)(*UCP)(*LIMIT_HEAP=262144)" + source.format.pattern};
  // The pattern needs valid UTF-8. A control character spoils a word as a bad byte does.
  std::string valid{text};
  for (std::size_t at = 0; at < valid.size();) {
    const CodePoint next = first_code_point(text.substr(at));
    if (!next.valid) valid[at] = '\x1A';
    at += next.bytes;
  }
  bool has_numbers = false;
  const auto rows = [&](const RowVisitor& visit) {
    pattern.for_each(valid, [&](const Match& match) {
      const std::array cells{trim(match[match.has(1) ? 1 : 0]), trim(match[2])};
      has_numbers |= !cells[1].empty();
      if (is_filled(cells)) visit(cells);
    });
  };
  rows([](Row) { return true; });
  Source columns = source;
  columns.format.column = std::string{"1"};
  has_numbers &= source.format.frequency_column != "none";
  columns.format.frequency_column = std::string{has_numbers ? "2" : "none"};
  read_table({rows, "", 0, std::vector<std::string>{}}, columns);
  source.report.layout = "--pattern matched " + counted(source.entries.tally.entries, "time") +
                         " in " + counted(std::ranges::count(text, '\n'), "line");
}

}  // namespace ladder::lists
