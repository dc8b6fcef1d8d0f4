#include "indexer/lists/table/delimited.hpp"

#include <algorithm>
#include <array>

#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"

namespace ladder::lists {
namespace {

using Cells = std::vector<std::string_view>;

void append(Cells& cells, std::string_view cell, const Source& source) {
  if (cells.size() < max_columns) {
    cells.push_back(cell);
  } else if (!cell.empty()) {
    throw Error{ErrorCode::limit, source.report.name + " has a row of more than " +
                                      counted(max_columns, "cell") + ". Keep only the columns " +
                                      "that you need, or use --layout words."};
  }
}

bool is_filled(const Cells& cells) {
  return std::any_of(cells.begin(), cells.end(), [](auto cell) { return !cell.empty(); });
}

/// Removes a cell in quotes from `text`, if it begins with one that ends as a cell should.
/// Otherwise the quote is only a character, as in a frequency list that counts punctuation.
std::optional<std::string_view> take_quoted(std::string_view& text, char delimiter) {
  constexpr std::size_t longest_cell = 1 << 16;
  const std::size_t open = text.find_first_not_of(' ');
  if (open == nowhere || text[open] != '"') return std::nullopt;
  const std::string_view reach = text.substr(0, longest_cell);
  std::size_t close = reach.find('"', open + 1);
  while (close != nowhere && text.substr(close).starts_with("\"\""))
    close = reach.find('"', close + 2);
  if (close == nowhere) return std::nullopt;
  const std::size_t next = std::min(text.find_first_not_of(' ', close + 1), text.size());
  if (next < text.size() && text[next] != delimiter && text[next] != '\n') return std::nullopt;
  const std::string_view cell = text.substr(open + 1, close - open - 1);
  const bool spans_rows = cell.find('\n') != nowhere &&
                          (cell.front() == delimiter || cell.back() == '\n') &&
                          cell.find(delimiter) != nowhere;
  if (spans_rows) return std::nullopt;
  text.remove_prefix(next);
  return trim(cell);
}

std::string_view take_cell(std::string_view& text, char delimiter) {
  if (const auto quoted = take_quoted(text, delimiter)) return *quoted;
  const auto* const stop = std::find_if(text.begin(), text.end(), [delimiter](char byte) {
    return byte == delimiter || byte == '\n';
  });
  const std::string_view cell = trim({text.begin(), stop});
  text = {stop, text.end()};
  return unbracketed_number(unquoted(without_comment(cell)));
}

void scan_delimited(const Body& body, char delimiter, const Source& source,
                    const RowVisitor& visit) {
  Cells cells;
  for (std::string_view text = body.text; !text.empty();) {
    std::string_view next = text;
    const std::string_view whole = take_line(next);
    const std::string_view line = trim(whole);
    const bool empty_first_cell =
        whole.starts_with(delimiter) && !is_rule(line) && !line.starts_with('#');
    if (line.empty() || (is_comment(line) && !empty_first_cell)) {
      text = next;
      continue;
    }
    if (body.marked) text = {without_marker(line).begin(), text.end()};
    cells.clear();
    for (bool more = true; more;) {
      append(cells, take_cell(text, delimiter), source);
      more = text.starts_with(delimiter);
      if (!text.empty()) text.remove_prefix(1);
    }
    if (is_filled(cells) && !visit(cells)) return;
  }
}

/// Joins the first run of tokens that are not numbers, as far as it takes to leave `width` cells.
void join_phrase(Cells& cells, std::size_t width) {
  if (cells.size() <= width) return;
  const auto is_number = [](std::string_view cell) { return static_cast<bool>(read_number(cell)); };
  const auto first = std::adjacent_find(cells.begin(), cells.end(), [&](auto one, auto next) {
    return !is_number(one) && !is_number(next);
  });
  if (first == cells.end()) return;
  const auto spare = std::min<std::ptrdiff_t>(cells.size() - width + 1, cells.end() - first);
  const auto last = std::find_if(first, first + spare, is_number);
  *first = {first->begin(), last[-1].end()};
  cells.erase(first + 1, last);
}

}  // namespace

Table delimited_table(const Body& body, char delimiter, const Source& source) {
  static constexpr std::array<const char*, delimiters.size()> names{
      "tabs", "commas", "semicolons", "bars", "colons", "equals signs"};
  return {[body, delimiter, &source](const RowVisitor& visit) {
            scan_delimited(body, delimiter, source, visit);
          },
          std::string{"columns parted by "} + names[delimiters.find(delimiter)], delimiter};
}

Table spaced_table(const Body& body, const Census& census, const Source& source) {
  const bool has_numbers = census.count(Shape::numbered) > census.count(Shape::spaced);
  const std::size_t width = has_numbers ? census.usual_width() : max_columns;
  const auto rows = [body, width, &source](const RowVisitor& visit) {
    Cells cells;
    for (std::string_view text = body.text; !text.empty();) {
      std::string_view line = take_content_line(text);
      line = without_comment(body.marked ? without_marker(line) : line);
      cells.clear();
      while (!line.empty()) append(cells, unbracketed_number(take_token(line)), source);
      join_phrase(cells, width);
      for (std::string_view& cell : cells) cell = unquoted(cell);
      if (is_filled(cells) && !visit(cells)) return;
    }
  };
  return {rows, "columns parted by spaces", ' '};
}

}  // namespace ladder::lists
