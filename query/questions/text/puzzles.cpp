#include "query/questions/text/puzzles.hpp"

namespace ladder {
namespace {

/// Matches any common date format, so that a wrong format is reported as a bad date, not a word.
bool looks_like_a_date(std::string_view cell) {
  return !cell.empty() && cell.front() >= '0' && cell.front() <= '9' &&
         std::ranges::count_if(cell, [](char c) { return c == '-' || c == '/' || c == '.'; }) >= 2;
}

}  // namespace

OwnPair own_pair(std::span<const std::string> cells, const std::string& where,
                 std::string_view date) {
  std::vector<std::string> words;
  std::vector<std::string> dates;
  if (!date.empty()) dates.emplace_back(date);
  for (const std::string& cell : cells) {
    for (std::string_view item : split_at(cell, ' ')) {
      if (item.empty() || item == "->" || item == "→") continue;
      const bool is_date = looks_like_a_date(item);
      if (is_date && item.ends_with(':')) item.remove_suffix(1);  // As append_puzzle writes it.
      (is_date ? dates : words).emplace_back(item);
    }
  }
  if (words.size() < 2 || dates.size() > 1) {
    refuse(
        where + ": " + quote(joined(cells, " ")) +
        " is not a pair. Give two words or a ladder, with an optional date: cold warm 2027-01-31");
  }
  try {
    return {words.front(),
            words.back(),
            dates.empty() ? std::nullopt : std::optional{parse_date(dates[0])},
            {words.begin() + 1, words.end() - 1}};
  } catch (const Error& error) {
    refuse(where + ": " + error.what());
  }
}

void append_puzzle(std::string& out, const Index& index, const Puzzle& puzzle, Format format,
                   bool color) {
  const std::vector<std::string>& ladder = puzzle.ladder;
  const std::string date = puzzle.date ? format_date(*puzzle.date) : "";
  if (format == Format::text) {
    if (puzzle.date) out += date + ": ";
    append_chain(out, index, ladder, color);
  } else if (format == Format::tsv) {
    append_row(out, {ladder.front(), ladder.back(), std::to_string(ladder.size()),
                     joined(ladder, " ") + (puzzle.date ? '\t' + date : "")});
  } else {
    append_result(out, index, puzzle);
  }
}

}  // namespace ladder
