#include <ladder/table_reader.hpp>

#include <csv.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include <ladder/error.hpp>

#include "common/os/cancel.hpp"
#include "common/text/decode.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/shapes.hpp"

namespace ladder {
namespace {

/// The most bytes in a quoted cell of several lines, and in a line of a stream.
constexpr std::size_t max_cell_bytes = 1 << 20;

/// Splits the row's line into cells with libcsv. While a quoted cell is open, `more` may give
/// another line. False if the row is malformed, or never ends.
bool parse_row(TableRow& row, char delimiter, unsigned char options, char quote, const auto& more) {
  using Output = std::pair<std::vector<std::string>&, bool>;  // The cells, and whether they ended.
  const auto add_cell = [](void* bytes, std::size_t size, void* output) {
    std::vector<std::string>& cells = static_cast<Output*>(output)->first;
    // One cell past the limit is enough to refuse the row. Spreadsheets pad with empty ones.
    if (cells.size() + (size == 0 ? 1 : 0) > TableReader::max_cells) return;
    std::ranges::replace(cells.emplace_back(trim({static_cast<char*>(bytes), size})), '\n', ' ');
  };
  const auto end = [](int /*byte*/, void* output) { static_cast<Output*>(output)->second = true; };
  csv_parser parser{};
  csv_init(&parser, options);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner{&parser, csv_free};
  csv_set_delim(&parser, delimiter);
  csv_set_quote(&parser, quote);
  csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
  row.cells.clear();
  Output output{row.cells, false};
  const auto parses = [&](std::string_view text) {
    return csv_parse(&parser, text.data(), text.size(), add_cell, end, &output) == text.size();
  };
  std::optional<std::string_view> line = row.text;
  while (line && parses(*line) && parses("\n") && !output.second) line = more();
  if (csv_error(&parser) > CSV_EPARSE) throw std::bad_alloc{};
  return output.second;
}

std::size_t filled_cells(const TableRow& row) {
  return row.cells.size() - std::ranges::count(row.cells, "");
}

}  // namespace

std::optional<std::size_t> TableRow::find(std::initializer_list<std::string_view> headings) const {
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string cell = ascii_lower(cells[column]);
    const auto is_it = [&](const std::string& one) { return cell == one || cell == one + 's'; };
    if (std::ranges::any_of(headings, is_it, ascii_lower)) return column;
  }
  return std::nullopt;
}

TableReader::TableReader(const std::filesystem::path& path, const std::string& encoding) {
  const File file = File::open_or_stdin(path);
  name_ = file.name();
  text_ = decode_text(read_list_bytes(file), name_, {encoding, true}).text;
  choose_delimiter();
}

TableReader::TableReader(Stream stream, std::string name, std::size_t lookahead)
    : stream_{std::move(stream)}, name_{std::move(name)} {
  while (lists::first_lines(text_, lookahead).size() < lookahead && fill()) continue;
  choose_delimiter();
}

TableReader::TableReader(std::string text, std::string name, char delimiter)
    : name_{std::move(name)}, text_{std::move(text)}, delimiter_{delimiter} {}

void TableReader::choose_delimiter() {
  std::string_view rest = text_;
  const char declared = lists::take_declared_delimiter(rest);
  const char found = declared != 0 ? declared : lists::find_delimiter(lists::first_lines(rest));
  if (found != 0) delimiter_ = found;
  at_ = text_.size() - rest.size();
  line_ = declared != 0 ? 1 : 0;
}

std::string_view TableReader::line_at(std::size_t offset) const {
  std::string_view rest = std::string_view{text_}.substr(std::min(offset, text_.size()));
  return take_line(rest);
}

/// Appends at least one whole line of the stream. False at its end.
bool TableReader::fill() {
  for (std::string piece; stream_;) {
    piece.resize(1 << 14);
    piece.resize(stream_(piece));
    if (piece.empty()) stream_ = nullptr;
    const bool ends_line_again = after_return_ && piece.starts_with('\n');
    after_return_ = piece.ends_with('\r');
    partial_.append(piece, ends_line_again ? 1 : 0);
    const std::size_t end = stream_ ? partial_.find_last_of("\r\n") + 1 : partial_.size();
    if (partial_.size() - end > max_cell_bytes)
      throw Error{ErrorCode::limit, name_ + " has a line of more than " +
                                        byte_size(max_cell_bytes) + ". Put one row on each line."};
    if (end == 0) continue;
    piece = partial_.substr(0, end);
    partial_.erase(0, end);
    clean_text(piece);
    text_ += piece;
    return true;
  }
  return false;
}

/// Splits the row's line by RFC 4180, with the continuation lines of a quoted cell. A line that
/// breaks those rules is one row, as in a frequency list that counts the quotation mark.
void TableReader::split(TableRow& row) {
  if (delimiter_ == ' ') {
    const lists::Lines tokens = lists::split_tokens(without_comment(trim(row.text)));
    return row.cells.assign(tokens.begin(), tokens.end());
  }
  static const Regex stray{R"re((?:^|[,;|])"[,;|][^"]*$|(?:^|\t)"[^"]*\t[^"]*$)re"};
  // Programs write TSV without quoting, so there a quote does not join lines that are whole rows.
  const auto is_row = [this](std::string_view line) {
    return delimiter_ == '\t' && width_ > 2 &&
           std::cmp_equal(std::ranges::count(line, '\t') + 1, width_);
  };
  const std::size_t start = at_;
  const auto more = [&]() -> std::optional<std::string_view> {
    if (at_ == start ? stray(row.text) : at_ - start >= max_cell_bytes) return {};
    if ((at_ >= text_.size() && !fill()) || (is_row(row.text) && is_row(line_at(at_)))) return {};
    ++line_;
    return line_at(std::exchange(at_, at_ + line_at(at_).size() + 1));
  };
  if (parse_row(row, delimiter_, CSV_STRICT, '"', more)) return;
  at_ = start;
  line_ = row.line;
  const auto none = [] { return std::nullopt; };
  if (!parse_row(row, delimiter_, 0, '"', none)) parse_row(row, delimiter_, 0, '\0', none);
}

bool TableReader::read(TableRow& row) {
  for (;;) {
    if (at_ >= text_.size()) text_.resize(at_ = 0);
    if (text_.empty() && !fill()) return false;
    check_cancelled(line_);
    row.text = line_at(at_);
    row.line = ++line_;
    at_ += row.text.size() + 1;
    const std::string_view line = trim(row.text);
    if (line.empty()) continue;
    split(row);
    for (std::string& cell : row.cells) {
      if (unquoted(cell).size() < cell.size()) cell = std::string{unquoted(cell)};
    }
    // CSV has no comments, so a "#" line with the right cell count is a row, unless it is prose.
    const bool is_row = row.cells.size() > 1 && row.cells.size() == width_ && delimiter_ != ' ' &&
                        !has_at(line, 1, " ") && line.find(std::string{delimiter_, ' '}) == nowhere;
    const bool is_indented = row.text.starts_with(delimiter_) && !line.starts_with('#');
    if (filled_cells(row) == 0 || is_rule(line) || (is_comment(line) && !is_row && !is_indented))
      continue;
    if (row.cells.size() > max_cells)
      throw Error{ErrorCode::limit, where(row) + " has more than " + counted(max_cells, "cell") +
                                        ". Keep only the columns that you need."};
    width_ = row.cells.size();
    return true;
  }
}

std::optional<TableRow> TableReader::take_header(
    const std::function<bool(const TableRow&)>& is_header) {
  constexpr std::size_t most_titles = 8;
  for (bool is_title = true; is_title && unread_.size() < most_titles && read(row_);) {
    if (is_header(row_)) {
      unread_.clear();
      return row_;
    }
    unread_.push_back(row_);
    is_title = filled_cells(row_) < std::max<std::size_t>(row_.cells.size(), 2) ||
               (at_ < text_.size() && lists::is_gap(line_at(at_)));
  }
  return std::nullopt;
}

const TableRow* TableReader::next() {
  if (unread_.empty()) return read(row_) ? &row_ : nullptr;
  row_ = std::move(unread_.front());
  unread_.pop_front();
  return &row_;
}

bool TableReader::ready() const {
  const std::string_view line = trim(line_at(at_));
  return !unread_.empty() || (!lists::is_gap(line) && !is_comment(line));
}

std::string TableReader::where(const TableRow& row) const {
  return name_ + ", line " + std::to_string(row.line);
}

}  // namespace ladder
