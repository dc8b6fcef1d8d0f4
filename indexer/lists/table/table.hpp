#pragma once

// Rows of cells, from a spreadsheet, a frequency list or JSON.

#include <algorithm>
#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "indexer/lists/source.hpp"
#include "indexer/lists/text/census.hpp"

namespace ladder::lists {

inline constexpr std::size_t max_columns = 1024;

/// At most max_columns trimmed cells, some of them filled. They last only for the call.
using Row = std::span<const std::string_view>;

/// Returns whether to go on.
using RowVisitor = std::function<bool(Row)>;

/// Visits every row from the first, each time that it is called.
using Rows = std::function<void(const RowVisitor&)>;

struct Table {
  Rows rows;
  std::string kind;    ///< As in "columns parted by commas".
  char delimiter = 0;  ///< 0 for JSON.
  /// Set where the headings are not among the rows.
  std::optional<std::vector<std::string>> headings{};
};

inline std::string_view cell_at(Row row, std::size_t column) {
  return column < row.size() ? row[column] : std::string_view{};
}

inline bool is_filled(Row row) { return !std::ranges::all_of(row, &std::string_view::empty); }

/// Makes the line ends inside quoted cells spaces, so that each row of CSV is one line.
void join_quoted_lines(std::string& text, bool is_spreadsheet);

/// Splits lines by the rules of CSV: a cell in double quotes may hold the delimiter, and a quote
/// that is doubled. It stops at the first filled cell past max_columns.
class CellSplitter {
 public:
  explicit CellSplitter(char delimiter) : delimiter_{delimiter} {}

  /// Valid until the next call.
  Row split(std::string_view line);

 private:
  char delimiter_;
  std::vector<std::string_view> cells_;
  std::deque<std::string> undoubled_;
};

/// These refer to the text and to `source`. Between spaces, a phrase beside numbers stays one cell.
Table delimited_table(const Body& body, char delimiter, const Source& source);
Table spaced_table(const Body& body, const Census& census, const Source& source);

/// Finds the header, the words and their frequencies, and hands them to the collector.
void read_table(const Table& table, const Source& source);

}  // namespace ladder::lists
