#pragma once

// The rows of a CSV or TSV file, or of text in columns, as spreadsheets save and people type them.

#include <cstddef>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ladder {

/// A plain value.
struct TableRow {
  std::uint64_t line = 0;          ///< Its first line, counted from 1.
  std::string text;                ///< That line as it was written.
  std::vector<std::string> cells;  ///< Trimmed and unquoted. A line end in a cell is a space.

  /// Empty past the last cell.
  std::string_view operator[](std::size_t column) const {
    return column < cells.size() ? std::string_view{cells[column]} : std::string_view{};
  }

  /// The first column with one of these headings. Case and a plural's "s" do not matter.
  [[nodiscard]] std::optional<std::size_t> find(
      std::initializer_list<std::string_view> headings) const;
};

/// Reads one row at a time, without blank lines, comments and Excel's "sep=" line. An unclosed
/// quote is an ordinary character. One thread may use it at a time.
/// Every function throws Error: io, bad_list, or limit for a row of more than max_cells.
class TableReader {
 public:
  static constexpr std::size_t max_cells = 1024;

  /// Blocks until some UTF-8 is available, and returns the number of bytes; 0 is the end.
  using Stream = std::function<std::size_t(std::span<char> buffer)>;

  /// Reads a file, decoded as a word list is. "-" is standard input. `encoding` applies only if
  /// the file is not UTF-8.
  explicit TableReader(const std::filesystem::path& path, const std::string& encoding = {});

  /// Reads a stream in constant memory. It waits for `lookahead` lines, to find the delimiter, and
  /// after that for no more than a row needs. `name` is for messages.
  TableReader(Stream stream, std::string name, std::size_t lookahead);

  /// Reads UTF-8 whose lines end in '\n', and whose delimiter is known.
  TableReader(std::string text, std::string name, char delimiter);

  /// Takes the first row that `is_header` accepts, if only titles are above it. A title has one
  /// cell, an empty cell, or a blank line below it. Call it before next().
  std::optional<TableRow> take_header(const std::function<bool(const TableRow&)>& is_header);

  /// Null at the end. Valid until the next call.
  const TableRow* next();

  /// Whether next() has a buffered line, and so need not wait for the stream.
  [[nodiscard]] bool ready() const;

  /// One of tab, comma, semicolon, bar, colon and equals sign; or a space, for any white space.
  [[nodiscard]] char delimiter() const { return delimiter_; }
  [[nodiscard]] const std::string& name() const { return name_; }

  /// As in "pairs.csv, line 3".
  [[nodiscard]] std::string where(const TableRow& row) const;

 private:
  void choose_delimiter();
  [[nodiscard]] std::string_view line_at(std::size_t offset) const;
  bool fill();
  bool read(TableRow& row);
  void split(TableRow& row);

  Stream stream_;
  std::string name_;
  std::string text_;     // Complete lines.
  std::string partial_;  // The incomplete line after them.
  bool after_return_ = false;
  std::size_t at_ = 0;
  std::uint64_t line_ = 0;
  char delimiter_ = ' ';
  std::size_t width_ = 0;  // The number of cells in the last row.
  std::deque<TableRow> unread_;
  TableRow row_;
};

}  // namespace ladder
