// Text as a Table.

#include <algorithm>
#include <array>

#include "common/text/regex.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

/// The place of the quote that closes the cell which `line` begins with. A quote without one is
/// only a character, as in a frequency list that counts punctuation.
std::size_t closing_quote(std::string_view line, char delimiter) {
  std::size_t close = line.starts_with('"') ? line.find('"', 1) : nowhere;
  while (close != nowhere && has_at(line, close + 1, "\"")) close = line.find('"', close + 2);
  const std::size_t next = close == nowhere ? nowhere : line.find_first_not_of(' ', close + 1);
  return next == nowhere || line[next] == delimiter ? close : nowhere;
}

void check_width(Row cells, const Source& source) {
  if (cells.size() <= max_columns) return;
  source.pass_limit("has a row of more than " + counted(max_columns, "cell"),
                    "Keep only the columns that you need, or use --layout words");
}

/// Joins the first run of tokens that are not numbers, as far as it takes to leave `width` cells.
void join_phrase(std::vector<std::string_view>& cells, std::size_t width) {
  if (cells.size() <= width) return;
  const auto is_number = [](std::string_view cell) { return static_cast<bool>(read_number(cell)); };
  const auto first = std::ranges::adjacent_find(
      cells, [&](auto one, auto next) { return !is_number(one) && !is_number(next); });
  if (first == cells.end()) return;
  const auto spare = std::min<std::ptrdiff_t>(cells.size() - width + 1, cells.end() - first);
  const auto last = std::find_if(first, first + spare, is_number);
  *first = {first->begin(), last[-1].end()};
  cells.erase(first + 1, last);
}

}  // namespace

void join_quoted_lines(std::string& text, bool is_spreadsheet) {
  constexpr std::size_t longest_cell = 1 << 16;
  static const Regex quoted{R"re((^|[\t,;] ?)("(?:[^"]++|"")*+")(?= *([\t,;]|$)))re"};
  if (text.find('"') == nowhere) return;
  quoted.replace(text, [&](const Match& match) {
    std::string cell{match[0]};
    // Two stray quotes may be rows apart: TSV has no rule for them, and nor has a plain list.
    const bool stray =
        ((match[1].starts_with('\t') || match[3] == "\t") && match[2].find('\t') != nowhere) ||
        (match[1].empty() && match[3].empty() && !is_spreadsheet) || has_at(match[2], 1, ",;") ||
        cell.size() > longest_cell;
    if (!stray) std::ranges::replace(cell, '\n', ' ');
    return cell;
  });
}

Row CellSplitter::split(std::string_view line) {
  cells_.clear();
  undoubled_.clear();
  for (std::size_t end = 0; end != nowhere && cells_.size() <= max_columns;
       line.remove_prefix(end + 1)) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const std::size_t close = closing_quote(line, delimiter_);
    end = line.find(delimiter_, close + 1);
    std::string_view cell =
        trim(close == nowhere ? line.substr(0, end) : line.substr(1, close - 1));
    if (close == nowhere) {
      cell = unbracketed_number(unquoted(end == nowhere ? without_comment(cell) : cell));
    } else if (cell.find('"') != nowhere) {
      static const Regex doubled{"\"\""};
      doubled.replace(undoubled_.emplace_back(cell), [](const Match&) { return "\""; });
      cell = undoubled_.back();
    }
    if (cells_.size() < max_columns || !cell.empty()) cells_.push_back(cell);
  }
  return cells_;
}

Table delimited_table(const Body& body, char delimiter, const Source& source) {
  static constexpr std::array<const char*, delimiters.size()> names{
      "tabs", "commas", "semicolons", "bars", "colons", "equals signs"};
  const auto rows = [body, delimiter, &source](const RowVisitor& visit) {
    CellSplitter splitter{delimiter};
    std::string_view text = body.text;
    const std::size_t width = splitter.split(take_content_line(text)).size();
    bool begun = false;
    for (text = body.text; !text.empty();) {
      const std::string_view whole = take_line(text);
      const std::string_view line = trim(whole);
      const Row cells = splitter.split(body.marked ? without_marker(line) : whole);
      // CSV has no comments, so one that has the cells of a row is a row, unless it reads as prose.
      const bool is_prose =
          line.find(std::string{delimiter, ' '}) != nowhere || (!begun && has_at(line, 1, " "));
      const bool fits = (width > 1 && cells.size() == width && !is_prose) ||
                        (whole.starts_with(delimiter) && !line.starts_with('#'));
      if (!is_filled(cells) || is_rule(line) || (is_comment(line) && !fits)) continue;
      check_width(cells, source);
      begun = true;
      if (!visit(cells)) return;
    }
  };
  return {rows, std::string{"columns parted by "} + names[delimiters.find(delimiter)], delimiter};
}

Table spaced_table(const Body& body, const Census& census, const Source& source) {
  const bool has_numbers = census.count(Shape::numbered) > census.count(Shape::spaced);
  const std::size_t width = has_numbers ? census.usual_width() : max_columns;
  const auto rows = [body, width, &source](const RowVisitor& visit) {
    std::vector<std::string_view> cells;
    for (std::string_view text = body.text; !text.empty(); cells.clear()) {
      std::string_view line = take_content_line(text);
      for (line = without_comment(body.marked ? without_marker(line) : line); !line.empty();) {
        cells.push_back(unbracketed_number(take_token(line)));
        check_width(cells, source);
      }
      join_phrase(cells, width);
      for (std::string_view& cell : cells) cell = unquoted(cell);
      if (is_filled(cells) && !visit(cells)) return;
    }
  };
  return {rows, "columns parted by spaces", ' '};
}

}  // namespace ladder::lists
