#include <algorithm>
#include <optional>

#include "common/text/lines.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/table/survey.hpp"

namespace ladder::lists {
namespace {

using KeptRow = std::vector<std::string>;

constexpr std::size_t sample_rows = 100;
constexpr std::size_t deepest_header = 12;
constexpr std::size_t longest_heading = 200;

/// How the filled cells of a row compare with the columns below them.
struct Contrast {
  std::size_t filled = 0;
  std::size_t known = 0;  ///< Cells that are well-known headings.
  bool says_word = false;
  bool says_likely_word = false;
  bool has_number = false;  ///< Above numbers.
  bool text_above_numbers = false;
  bool names_an_attribute = false;       ///< Above a column that cannot be the words.
  bool repeats_a_label = false;          ///< It has one of the few values of its column.
  bool blank_above_row_numbers = false;  ///< As R and pandas write a header.
  std::size_t above_words = 0;
  std::size_t unlike_words = 0;  ///< Of those: no word, or in another case.
  std::size_t same_length = 0;   ///< Of those: as long as every word below.
};

void compare_with_words(std::string_view cell, const Column& column, Contrast& contrast) {
  const bool other_case = column.capitalized == (has_capital(cell) ? 0 : column.wordy);
  ++contrast.above_words;
  contrast.unlike_words += !is_wordy(cell) || other_case ? 1 : 0;
  contrast.same_length += count_characters(cell) == column.letters ? 1 : 0;
}

bool holds_row_numbers(const Column& column) {
  const Series& series = column.numbers;
  return series.count == column.filled && series.fractional == 0 &&
         series.rises + 1 == series.count && (series.count > 1 || series.most <= 2);
}

Contrast contrast_of(const KeptRow& row, const Survey& below) {
  const Column empty;
  Contrast contrast;
  contrast.blank_above_row_numbers =
      row.front().empty() && !below.columns.empty() && holds_row_numbers(below.columns.front());
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string& cell = row[i];
    if (cell.empty()) continue;
    const Column& column = i < below.columns.size() ? below.columns[i] : empty;
    const Heading heading = classify_heading(cell);
    ++contrast.filled;
    contrast.known += heading != Heading::unknown ? 1 : 0;
    contrast.says_word |= heading == Heading::word;
    contrast.says_likely_word |= heading == Heading::likely_word;
    if (column.is_numeric()) {
      const bool number = static_cast<bool>(read_number(cell));
      contrast.has_number |= number;
      contrast.text_above_numbers |=
          !number && !is_missing(cell) &&
          (heading != Heading::unknown || std::none_of(cell.begin(), cell.end(), is_digit));
    } else if (column.is_wordy() && !column.has_few_values()) {
      compare_with_words(cell, column, contrast);
    } else if (column.has_few_values() && column.has_value(cell)) {
      contrast.repeats_a_label = true;
    } else {
      contrast.names_an_attribute |= heading == Heading::attribute && column.filled > 0;
    }
  }
  return contrast;
}

bool is_header(const Contrast& row, const Survey& below, char delimiter) {
  if (row.has_number || row.repeats_a_label) return false;
  if (row.text_above_numbers || row.names_an_attribute || row.blank_above_row_numbers) return true;
  const bool all_known = row.filled > 1 && row.known == row.filled;
  if (delimiter == ' ') return all_known && row.same_length < row.filled;
  if (all_known) return true;
  const auto word_columns = std::count_if(
      below.columns.begin(), below.columns.end(),
      [](const Column& column) { return column.is_wordy() && !column.has_few_values(); });
  if (row.says_word && word_columns == 1) return true;
  if (row.filled < 2) return false;
  if (row.says_word && below.rectangular && row.same_length < row.above_words) return true;
  return row.above_words > 0 && row.unlike_words == row.above_words &&
         (row.above_words > 1 || row.known > 0);
}

/// The header is the last row of labels above the data, or any early row that plainly names it.
std::optional<std::size_t> detect_header(const std::vector<KeptRow>& rows, char delimiter) {
  const Survey below = survey_table([&rows](const RowVisitor& visit) {
    for (std::size_t i = std::min((rows.size() + 1) / 2, deepest_header); i < rows.size(); ++i) {
      visit(std::vector<std::string_view>{rows[i].begin(), rows[i].end()});
    }
  });
  std::optional<std::size_t> found;
  bool above_data = true;
  for (std::size_t i = 0; i < std::min(rows.size(), deepest_header); ++i) {
    const Contrast row = contrast_of(rows[i], below);
    const bool names_the_words = row.says_word || row.says_likely_word;
    const bool plain = names_the_words && row.known > 1 && !row.has_number &&
                       (row.text_above_numbers || (row.known == row.filled && delimiter != ' '));
    if (plain) return i;
    if (!above_data) continue;
    const bool may_follow = !found || row.text_above_numbers || row.known > 1;
    if (may_follow && is_header(row, below, delimiter)) {
      found = i;
      if (names_the_words && row.filled > 1) break;
    } else if (found || row.filled > 1) {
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
           (source.format.frequency_column != "none" &&
            names_heading(source.format.frequency_column, cell));
  };
  for (std::size_t i = detected.value_or(0); i < std::min(rows.size(), deepest_header); ++i) {
    if (std::any_of(rows[i].begin(), rows[i].end(), is_named)) return i;
    if (detected || std::count_if(rows[i].begin(), rows[i].end(), is_wordy) > 1) break;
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
    for (const std::string_view cell : row) cells.emplace_back(cell.substr(0, longest_heading));
    return rows.size() < sample_rows;
  });
  const std::optional<std::size_t> header = choose_header(rows, table.delimiter, source);
  if (!header) return {};
  for (std::size_t i = 0; i < *header; ++i)
    source.note("Took " + joined(rows[i]) + " for a title.");
  source.note("Took " + joined(rows[*header]) + " for a header.");
  return {rows[*header], *header + 1};
}

}  // namespace ladder::lists
