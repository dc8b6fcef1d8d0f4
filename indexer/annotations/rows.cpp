#include "indexer/annotations/rows.hpp"

#include <algorithm>

#include "common/text/decode.hpp"
#include "indexer/lists/table/table.hpp"
#include "indexer/lists/text/text.hpp"

namespace ladder::lists {

TextRows read_rows(const std::filesystem::path& path, Split split, const std::string& encoding) {
  const File file = File::open_or_stdin(path);
  DecodedText decoded = decode_text(read_list_bytes(file), file.name(), {encoding, true});
  join_quoted_lines(decoded.text, false);
  const char delimiter = take_census(decoded.text, Alphabet::letters).delimiter();
  CellSplitter splitter{delimiter};
  TextRows result{file.name(), {}, decoded.warnings};
  std::size_t number = 0;
  for (std::string_view text = decoded.text; ++number, !text.empty();) {
    const std::string_view whole = take_line(text);
    std::string_view line = trim(whole);
    if (line.find_first_not_of(",;\t ") == nowhere || is_comment(line)) continue;
    const bool parted = delimiter != 0 && whole.find(delimiter) != nowhere;
    const Row row = parted ? splitter.split(whole) : Row{};
    std::vector<std::string> cells{row.begin(), row.end()};
    if (split == Split::word_and_rest) {
      const auto [word, rest] = split_entry(line, Alphabet::letters);
      // A second cell that is quoted, or alone, is the rest by the rules of CSV.
      if (cells.size() != 2 || cells[0].ends_with(')'))
        cells = {std::string{word}, std::string{unquoted(rest)}};
    } else {
      for (line = without_comment(line); !parted && !line.empty();)
        cells.emplace_back(unquoted(take_token(line)));
    }
    result.rows.push_back({number, std::move(cells), {row.begin(), row.end()}});
  }
  return result;
}

std::optional<std::size_t> column_named(const TextRow& header,
                                        std::initializer_list<std::string_view> names) {
  const std::vector<std::string>& cells = header.columns.empty() ? header.cells : header.columns;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (std::ranges::find(names, ascii_lower(cells[column])) != names.end()) return column;
  }
  return std::nullopt;
}

}  // namespace ladder::lists
