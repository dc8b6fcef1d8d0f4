#pragma once

// Rows of cells, from a spreadsheet, a frequency list or JSON.

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "indexer/lists/source.hpp"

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

/// Finds the header, the words and their frequencies, and hands them to the collector.
void read_table(const Table& table, const Source& source);

}  // namespace ladder::lists
