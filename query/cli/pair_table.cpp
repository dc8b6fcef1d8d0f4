// Reads a batch that is a table. Line numbers are preserved for error messages.

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include <ladder/table_reader.hpp>

#include "common/text/lines.hpp"
#include "common/text/regex.hpp"
#include "query/batch/pair_line.hpp"
#include "query/cli/command.hpp"

namespace ladder::cli {
namespace {

/// Replaces a row that cannot be read, so that the batch reports it and keeps its position.
constexpr const char* bad_line = "?\t\n";

bool is_number(std::string_view text) { return std::ranges::all_of(text, is_digit); }

/// The column whose heading says that it has the start, the goal or the answer.
std::optional<std::size_t> usual_column(const TableRow& header, std::size_t field) {
  if (field == 0) return header.find({"from", "start", "begin", "source", "prime"});
  if (field == 1) return header.find({"to", "goal", "end", "target"});
  return header.find({"answer", "ladder", "response", "solution", "output"});
}

std::vector<std::string> parse_columns(std::string_view value, std::size_t fields) {
  std::vector<std::string> columns;
  for (std::string_view rest = value; !rest.empty();)
    columns.emplace_back(trim(take_token(rest, ",")));
  const auto is_zero = [](const std::string& one) { return one.find_first_not_of('0') == nowhere; };
  if (columns.size() == fields && std::ranges::none_of(columns, is_zero)) return columns;
  refuse(std::string{"--columns takes "} +
         (fields == 2 ? "two numbers or headings, as in 2,3"
                      : "three numbers or headings, as in from,to,answer") +
         ", not " + quote(value) + ".");
}

class PairTable {
 public:
  PairTable(ByteSource batch, const std::string& name, bool has_header,
            std::vector<std::string> columns, std::size_t fields)
      : rows_{std::move(batch), name, has_header ? 2U : 1U}, columns_{std::move(columns)} {
    const auto is_header = [this](const TableRow& row) {
      const auto is_there = [&row](const std::string& one) { return row.find({one}).has_value(); };
      return std::ranges::any_of(columns_, is_there) ||
             (usual_column(row, 0) && usual_column(row, 1));
    };
    if (has_header) header_ = rows_.take_header(is_header);
    // With unknown headings, the header is the first row that is not a title padded with cells.
    for (const TableRow* row = nullptr;
         has_header && !header_ && (row = rows_.next()) != nullptr;) {
      if (row->cells.size() == 1 || !(*row)[1].empty()) header_ = *row;
    }
    for (std::size_t field = 0; field < fields && header_ && columns_.empty(); ++field) {
      if (const auto index = usual_column(*header_, field)) indexes_.push_back(*index);
    }
    if (indexes_.size() < fields) indexes_.clear();
  }

  std::size_t read(std::span<char> buffer) {
    // Under a header of just the pair, a row may use any separator, as in a batch with no header.
    const bool is_pair = columns_.empty() && header_ && header_->cells.size() <= 2 &&
                         (indexes_.empty() || indexes_[0] == 0);
    while (text_.empty() || (text_.size() < buffer.size() && rows_.ready())) {
      const TableRow* const row = rows_.next();
      if (row == nullptr) break;
      const bool is_loose = is_pair && ((*row)[1].empty() || rows_.delimiter() == ' ');
      text_.append(row->line - 1 - std::exchange(line_, row->line), '\n');
      text_ += is_loose ? row->text + '\n' : convert(*row);
    }
    const std::size_t size = text_.copy(buffer.data(), buffer.size());
    text_.erase(0, size);
    return size;
  }

 private:
  std::string convert(const TableRow& row) {
    while (indexes_.size() < columns_.size()) indexes_.push_back(find(header_ ? *header_ : row));
    // R writes no heading above its row numbers, and puts them in quotes.
    const bool shifted = header_ && row.cells.size() == header_->cells.size() + 1 &&
                         is_number(row[0]) &&
                         (row.text.starts_with('"') || is_number(row[1]) ||
                          header_->find({"", "id", "n", "no", "row"}) != 0);
    std::string line;
    for (std::size_t i = 0; i < (indexes_.empty() ? row.cells.size() : indexes_.size()); ++i) {
      const bool by_heading = columns_.empty() || !is_number(columns_[i]);
      std::string cell{row[indexes_.empty() ? i : indexes_[i] + (shifted && by_heading ? 1 : 0)]};
      std::ranges::replace(cell, '\t', ' ');
      line.append(i == 0 ? "" : "\t") += cell;
    }
    // An answer with delimiters and no quotes has extra cells, which only the last column may have.
    const bool has_answer = header_ && indexes_.size() == 3 && !shifted;
    for (std::size_t i = has_answer ? header_->cells.size() : nowhere; i < row.cells.size(); ++i) {
      if (row[i].empty()) continue;
      if (indexes_[2] + 1 < header_->cells.size()) return std::string{extra_cells_line} + '\n';
      if (indexes_[2] < i) line.append(" ") += row[i];
    }
    return trim(line).empty() ? bad_line : line + '\n';
  }

  /// The index of the next column that `columns_` names.
  [[nodiscard]] std::size_t find(const TableRow& first) const {
    const std::string& column = columns_[indexes_.size()];
    const std::size_t width = first.cells.size();
    if (const auto index = first.find({column}); index && !is_number(column)) return *index;
    if (is_number(column) && column.size() < 5 && std::stoul(column) <= width + (header_ ? 1 : 0))
      return std::stoul(column) - 1;
    refuse(rows_.where(first) + " has no column " + quote(column) + ". It is " + quote(first.text) +
           ". Give --columns one of those.");
  }

  TableReader rows_;
  std::vector<std::string> columns_;
  std::optional<TableRow> header_;
  std::vector<std::size_t> indexes_;  // Empty if a row's cells are passed on in order.
  std::uint64_t line_ = 0;
  std::string text_;
};

}  // namespace

ByteSource pairs_of_table(ByteSource batch, const std::string& name, bool header,
                          std::optional<std::string_view> columns, bool with_answers) {
  const std::size_t fields = with_answers ? 3 : 2;
  auto named = columns ? parse_columns(*columns, fields) : std::vector<std::string>{};
  header = header || !std::ranges::all_of(named, is_number);
  return std::bind_front(
      &PairTable::read, std::make_shared<PairTable>(std::move(batch), name, header, named, fields));
}

ByteSource noting_header(ByteSource batch, const std::string& name) {
  return [batch = std::move(batch), name, first = true](std::span<char> buffer) mutable {
    const std::size_t size = batch(buffer);
    if (!std::exchange(first, false)) return size;
    static const Regex headings{R"((?xi) \s*+ ( (?: [ \t,;"']*+ (?:
        from | to | start | end | begin | source | target | goal | first | second | prime | stimulus | word | pair
      | id | item | [vwx]\d ) (?: [-_.]? (?: words? | \d | [ab] ) )? \b ){2,}+ ) [^\r\n]*+)"};
    if (const Match header = headings.at({buffer.data(), size})) {
      std::string shown{trim(header[0])};
      std::ranges::replace(shown, '\t', ' ');
      std::erase(shown, '"');
      note(name + ": the first line, " + quote(shown) +
           ", was taken for a pair. If it is a header, add --header.");
    }
    return size;
  };
}

}  // namespace ladder::cli
