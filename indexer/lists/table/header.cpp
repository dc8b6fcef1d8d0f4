#include <algorithm>

#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/table/survey.hpp"

namespace ladder::lists {
namespace {

using KeptRow = std::vector<std::string>;

constexpr std::size_t deepest_header = 12;

/// A filled cell of a row that may be the header, and the column below it.
struct Cell {
  std::string_view text;
  Heading heading;
  const Column* column;

  [[nodiscard]] bool is_known() const { return heading != Heading::unknown; }
  [[nodiscard]] bool is_above_words() const { return !column->is_numeric() && column->has_words(); }
  [[nodiscard]] bool is_number() const { return column->is_numeric() && read_number(text); }

  [[nodiscard]] bool is_text_above_numbers() const {
    return column->is_numeric() && !read_number(text) && !is_missing(text) &&
           (is_known() || std::ranges::none_of(text, is_digit));
  }

  [[nodiscard]] bool repeats_a_label() const {
    return !column->is_numeric() && column->has_few_values() && column->has_value(text);
  }

  /// Whether it is a heading such as "definition", above a column that cannot be the words.
  [[nodiscard]] bool names_an_attribute() const {
    return heading == Heading::attribute && column->filled > 0 && !is_above_words() &&
           !column->is_numeric();
  }

  [[nodiscard]] bool is_unlike_its_words() const {
    return is_above_words() &&
           (!is_wordy(text) || column->capitalized == (has_capital(text) ? 0 : column->wordy));
  }

  [[nodiscard]] bool is_as_long_as_its_words() const {
    return is_above_words() && count_characters(text) == column->letters;
  }
};

/// As R and pandas write a header.
bool is_blank_above_row_numbers(const KeptRow& row, const Survey& below) {
  if (!row.front().empty() || below.columns.empty()) return false;
  const Series& series = below.columns.front().numbers;
  return series.count == below.columns.front().filled && series.fractional == 0 &&
         series.rises + 1 == series.count && (series.count > 1 || series.most <= 2);
}

bool is_header(const std::vector<Cell>& row, const Survey& below, char delimiter) {
  const auto count = [&row](auto test) { return std::ranges::count_if(row, test); };
  if (count(&Cell::is_text_above_numbers) + count(&Cell::names_an_attribute) > 0) return true;
  const auto filled = std::ssize(row);
  const bool all_known = filled > 1 && count(&Cell::is_known) == filled;
  if (delimiter == ' ') return all_known && count(&Cell::is_as_long_as_its_words) < filled;
  const bool says_word = std::ranges::count(row, Heading::word, &Cell::heading) > 0;
  if (all_known || (says_word && std::ranges::count_if(below.columns, &Column::has_words) == 1))
    return true;
  const auto above_words = count(&Cell::is_above_words);
  if (filled < 2 || above_words == 0) return false;
  return (says_word && below.rectangular && count(&Cell::is_as_long_as_its_words) < above_words) ||
         (count(&Cell::is_unlike_its_words) == above_words &&
          (above_words > 1 || count(&Cell::is_known) > 0));
}

/// The header is the last row of labels above the data, or any early row that plainly names it.
std::optional<std::size_t> detect_header(const std::vector<KeptRow>& rows, char delimiter) {
  const Survey below = survey_table([&rows](const RowVisitor& visit) {
    for (std::size_t i = std::min((rows.size() + 1) / 2, deepest_header); i < rows.size(); ++i) {
      visit(std::vector<std::string_view>{rows[i].begin(), rows[i].end()});
    }
  });
  const Column empty;
  std::optional<std::size_t> found;
  bool above_data = true;
  for (std::size_t i = 0; i < std::min(rows.size(), deepest_header); ++i) {
    std::vector<Cell> row;
    for (std::size_t at = 0; const std::string& text : rows[i]) {
      if (!text.empty())
        row.push_back({text, classify_heading(text),
                       at < below.columns.size() ? &below.columns[at] : &empty});
      ++at;
    }
    const auto any = [&row](auto test) { return std::ranges::any_of(row, test); };
    const std::size_t known = std::ranges::count_if(row, &Cell::is_known);
    const bool labels_numbers = any(&Cell::is_text_above_numbers);
    const bool names_the_words = std::ranges::any_of(row, names_words, &Cell::heading);
    if (names_the_words && known > 1 && !any(&Cell::is_number) &&
        (labels_numbers || (known == row.size() && delimiter != ' ')))
      return i;
    const bool may_be = above_data && (!found || labels_numbers || known > 1) &&
                        !any(&Cell::is_number) && !any(&Cell::repeats_a_label);
    if (may_be &&
        (is_blank_above_row_numbers(rows[i], below) || is_header(row, below, delimiter))) {
      found = i;
      if (names_the_words && row.size() > 1) break;
    } else if (found || row.size() > 1) {
      above_data = false;
    }
  }
  return found;
}

std::optional<std::size_t> choose_header(const std::vector<KeptRow>& rows, char delimiter,
                                         const Source& source) {
  if (rows.empty() || source.format.header == false) return std::nullopt;
  const std::optional<std::size_t> detected = detect_header(rows, delimiter);
  const auto is_named = [&source](const std::string& cell) {
    return names_heading(source.format.column, cell) ||
           names_heading(source.format.sounds_column, cell) ||
           (source.format.frequency_column != "none" &&
            names_heading(source.format.frequency_column, cell));
  };
  for (std::size_t i = detected.value_or(0); i < std::min(rows.size(), deepest_header); ++i) {
    if (std::ranges::any_of(rows[i], is_named)) return i;
    if (detected || std::ranges::count_if(rows[i], is_wordy) > 1) break;
  }
  return source.format.header ? detected.value_or(0) : detected;
}

std::string joined(const KeptRow& cells) {
  std::string text;
  for (const std::string& cell : cells) text += text.empty() || cell.empty() ? cell : ", " + cell;
  return quote(text);
}

}  // namespace

Header find_header(const Table& table, const Source& source) {
  if (table.headings) return {*table.headings, 0};
  std::vector<KeptRow> rows;
  table.rows([&rows](Row row) {
    KeptRow& cells = rows.emplace_back();
    for (const std::string_view cell : row) cells.emplace_back(cell.substr(0, 200));
    return rows.size() < 100;
  });
  const std::optional<std::size_t> header = choose_header(rows, table.delimiter, source);
  if (!header) return {};
  for (std::size_t i = 0; i <= *header; ++i) {
    source.note("Took " + joined(rows[i]) + (i < *header ? " for a title." : " for a header."));
  }
  return {rows[*header], *header + 1};
}

}  // namespace ladder::lists
