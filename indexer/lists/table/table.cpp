// Making a Table from text, and reading one.

#include "indexer/lists/table/table.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <ladder/table_reader.hpp>

#include "common/os/cancel.hpp"
#include "common/text/decode.hpp"
#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"

namespace ladder::lists {
namespace {

bool is_number(std::string_view cell) { return static_cast<bool>(read_number(cell)); }

/// Joins the first run of tokens that are not numbers, as far as it takes to leave `width` cells.
void join_phrase(Lines& cells, std::size_t width) {
  if (cells.size() <= width) return;
  const auto first = std::ranges::adjacent_find(
      cells, [](auto one, auto next) { return !is_number(one) && !is_number(next); });
  if (first == cells.end()) return;
  const auto spare = std::min<std::ptrdiff_t>(cells.size() - width + 1, cells.end() - first);
  const auto last = std::find_if(first, first + spare, is_number);
  *first = {first->begin(), last[-1].end()};
  cells.erase(first + 1, last);
}

/// Makes \w and \W take combining marks for letters, which PCRE2 does only from 10.43.
std::string with_marks(std::string pattern) {
  static const Regex parts{R"(\\Q.*?(?:\\E|\z)|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^]])*+\])"};
  static const Regex escape{R"(\\.)"};
  parts.replace(pattern, [](const Match& match) {
    std::string part{match[0]};
    if (part == R"(\w)" || part == R"(\W)")
      return std::string{part[1] == 'w' ? "[" : "[^"} + R"(\w\pM])";
    if (part.starts_with('['))
      escape.replace(part, [](const Match& one) {
        return one[0] == R"(\w)" ? R"(\pM\w)" : std::string{one[0]};
      });
    return part;
  });
  return pattern;
}

}  // namespace

void Table::add(Lines cells, const Source& source) {
  check_cancelled(size());
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  if (cells.empty()) return;
  if (cells.size() > TableReader::max_cells)
    source.pass_limit("has a row of more than " + counted(TableReader::max_cells, "cell"),
                      "Keep only the columns that you need");
  for (const std::string_view cell : cells)
    cells_.push_back(static_cast<std::uint32_t>(text_.append(cell).size()));
  rows_.push_back(static_cast<std::uint32_t>(cells_.size() - 1));
  if (cells_.size() + text_.size() > 2 * max_list_bytes)
    source.pass_limit("has too much in its cells");
}

Lines Table::row(std::size_t row) const {
  Lines cells(width(row));
  for (std::size_t column = 0; column < cells.size(); ++column) cells[column] = cell(row, column);
  return cells;
}

Table split_table(std::string text, char delimiter, const Source& source) {
  static constexpr std::array names{"tabs",   "commas",       "semicolons", "bars",
                                    "colons", "equals signs", "spaces"};
  Table table;
  table.kind = std::string{"columns separated by "} +
               names[std::min(delimiters.find(delimiter), delimiters.size())];
  table.delimiter = delimiter != 0 ? delimiter : ' ';
  if (delimiter != 0) {
    TableReader reader{std::move(text), source.report.name, delimiter};
    while (const TableRow* const row = reader.next()) {
      Lines cells{row->cells.begin(), row->cells.end()};
      if (!row->text.ends_with('"')) cells.back() = without_comment(cells.back());
      std::ranges::transform(cells, cells.begin(), unbracketed_number);
      table.add(std::move(cells), source);
    }
    return table;
  }
  std::vector<std::size_t> widths;
  const Lines lines = sample_lines(text);
  for (const std::string_view line : lines) {
    if (shape_of(line, source.alphabet()) == numbered)
      widths.push_back(split_tokens(without_comment(line)).size());
  }
  std::ranges::sort(widths);
  const std::size_t width =
      4 * widths.size() > lines.size() ? widths[(widths.size() - 1) / 2] : nowhere;
  for_each_line(text, [&](std::string_view line) {
    Lines cells = split_tokens(without_comment(line));
    std::ranges::transform(cells, cells.begin(), unbracketed_number);
    join_phrase(cells, width);
    std::ranges::transform(cells, cells.begin(), unquoted);
    table.add(std::move(cells), source);
  });
  return table;
}

void Survey::read(const Columns& words,
                  const std::function<void(std::size_t, std::optional<double>)>& visit) const {
  const auto [column, decimal_mark] = choose_frequencies(*this, words);
  source.report.layout =
      table.kind + ", with words in " + (words.size() > 1 ? "all of them" : name_columns(words));
  if (column != nullptr) {
    source.report.layout += " and frequencies in " + name_columns({column});
    source.entries.merge_by(merge_for(column->name));
  }
  std::size_t unreadable = 0;
  std::string example;
  for (const std::size_t row : rows) {
    const std::string_view cell = column != nullptr ? table.cell(row, column->place) : "";
    std::optional<double> frequency = read_number(cell).with(decimal_mark);
    if (frequency < 0) frequency.reset();
    if (!frequency && !is_missing(cell) && unreadable++ == 0) example = quote(cell);
    visit(row, frequency);
  }
  if (unreadable == 0) return;
  source.warn("found no frequency in " + counted(unreadable, "cell") + ", such as " + example +
              ". Those words were kept, and rank last.");
}

void read_table(const Table& table, Source& source) {
  const Survey survey{table, source};
  const Columns words = survey.choose_words(survey.all());
  survey.read(words, [&](std::size_t row, std::optional<double> frequency) {
    if (words.size() == 1 && table.cell(row, words[0]->place).empty())
      return source.entries.skip(SkipReason::no_word, table.row(row).back());
    for (std::size_t i = 0; i < words.size() && words[i]->place < table.width(row); ++i)
      source.entries.add(table.cell(row, words[i]->place), frequency);
  });
}

void read_pattern(std::string_view text, Source& source) {
  const Regex pattern{"(*UTF)(*UCP)(*LIMIT_HEAP=262144)" + with_marks(source.format.pattern)};
  // The pattern needs valid UTF-8. A control character spoils a word as a bad byte does.
  std::string valid{text};
  for (std::size_t at = 0; at < valid.size(); at += first_code_point(text.substr(at)).bytes) {
    if (!first_code_point(text.substr(at)).valid) valid[at] = '\x1A';
  }
  Table table;
  table.headings.emplace();
  bool has_numbers = false;
  pattern.for_each(valid, [&](const Match& match) {
    table.add({trim(match[match.has(1) ? 1 : 0]), trim(match[2])}, source);
    has_numbers |= !trim(match[2]).empty();
  });
  source.format.column = std::string{"1"};
  source.format.frequency_column =
      std::string{has_numbers && source.format.frequency_column != "none" ? "2" : "none"};
  read_table(table, source);
  source.report.layout = "--pattern matched " + counted(table.size(), "time") + " in " +
                         counted(std::ranges::count(text, '\n'), "line");
}

}  // namespace ladder::lists
