#pragma once

// Rows of cells, from a spreadsheet, a frequency list, a pattern or JSON, and what is decided about
// their columns. An ambiguous choice throws Error (bad_list), and names its option.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "indexer/lists/shapes.hpp"
#include "indexer/lists/source.hpp"

namespace ladder::lists {

/// It takes four bytes for each row and each cell, besides their text.
class Table {
 public:
  explicit Table(std::string what, char split = 0) : kind{std::move(what)}, delimiter{split} {}

  std::string kind;  ///< As in "columns separated by commas".
  char delimiter;    ///< 0 for JSON.
  /// Set where the headings are not among the rows.
  std::optional<std::vector<std::string>> headings;

  /// Adds a row without its trailing empty cells. An empty row is skipped.
  void add(Lines cells, const Source& source);

  [[nodiscard]] std::size_t size() const { return rows_.size() - 1; }
  [[nodiscard]] std::size_t width(std::size_t row) const { return rows_[row + 1] - rows_[row]; }
  [[nodiscard]] Lines row(std::size_t row) const;
  /// Empty past the row's last cell.
  [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const {
    if (column >= width(row)) return {};
    const std::uint32_t* const ends = &cells_[rows_[row] + column];
    return std::string_view{text_}.substr(ends[0], ends[1] - ends[0]);
  }

 private:
  std::string text_;
  std::vector<std::uint32_t> cells_{0};  // Where each begins in the text.
  std::vector<std::uint32_t> rows_{0};   // Where each begins in the cells.
};

/// With no delimiter it splits at spaces, but a phrase beside numbers stays one cell.
Table split_table(std::string text, char delimiter, const Source& source);

struct Column {
  std::size_t index = 0;
  std::string name{};  ///< Empty without a header.
  Heading heading = Heading::unknown;
  Lines cells{};  ///< The non-empty ones, in a sample of the rows.
  bool is_numeric = false;
  bool has_labels = false;  ///< It has parts of speech, or few different values.

  [[nodiscard]] std::string number() const { return std::to_string(index + 1); }
  [[nodiscard]] bool has_words() const { return !has_labels && share(cells, is_wordlike) >= 0.5; }
};

using Columns = std::vector<const Column*>;

/// Their headings in quotes, or else their numbers, as in: "french" and column 2.
std::string name_columns(const Columns& columns);

/// A table's data: the rows without titles, headers and totals. It refers to both of its arguments.
class TableData {
 public:
  TableData(const Table& whole, Source& list);

  [[nodiscard]] Columns all() const { return pointers_to(columns); }

  /// The column that an option gives by its number or its heading.
  [[nodiscard]] const Column* find(std::string ListFormat::*option) const;

  /// One of `among`, or several whose cells are all words. Never empty.
  [[nodiscard]] Columns choose_words(const Columns& among) const;

  /// Finds the frequencies of `words`, and gives one for each of `rows`.
  [[nodiscard]] std::vector<std::optional<double>> frequencies(const Columns& words) const;

  const Table& table;
  Source& source;
  std::vector<std::uint32_t> rows;
  std::vector<Column> columns;
};

/// Finds the header, the words and their frequencies, and adds them to the source.
void read_table(const Table& table, Source& source);

}  // namespace ladder::lists
