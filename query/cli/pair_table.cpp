#include "query/cli/pair_table.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "common/cli/output.hpp"
#include "common/text/regex.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/table/table.hpp"
#include "query/batch/chunk_reader.hpp"
#include "query/batch/pair_line.hpp"
#include "query/questions/parameters.hpp"

namespace ladder::cli {
namespace {

bool is_number(std::string_view text) { return std::ranges::all_of(text, is_digit); }

class PairTable {
 public:
  PairTable(ByteSource batch, std::string name, bool header,
            std::optional<std::string_view> columns)
      : batch_{std::move(batch)}, name_{std::move(name)}, awaits_header_{header} {
    if (!columns) return;
    const Match two =
        Regex{R"( *(?!0+ *,)([^,]*[^, ]) *, *(?!0+ *$)([^,]*[^, ]) *)"}.whole(*columns);
    if (!two)
      refuse("--columns takes two numbers or headings, as in 2,3, not " + quote(*columns) + ".");
    columns_ = {std::string{two[1]}, std::string{two[2]}};
    awaits_header_ |= !std::ranges::all_of(columns_, is_number);
  }

  std::size_t read(std::span<char> buffer) {
    while (text_.empty() && reader_.next(chunk_)) {
      for (std::string_view lines = chunk_.lines(); !lines.empty();)
        text_ += convert(take_line(lines)) + '\n';
    }
    if (text_.empty() && !open_row_.empty())
      refuse(name_ + " ends inside a cell in quotes. Close them.");
    const std::size_t size = text_.copy(buffer.data(), buffer.size());
    text_.erase(0, size);
    return size;
  }

 private:
  /// A row that spans several lines gives its pair on the last.
  std::string convert(std::string_view line) {
    const std::string row = std::exchange(open_row_, {}).append(line);
    if (row.find_first_not_of(",; \t") == nowhere || (delimiter_ == 0 && row.starts_with("# ")))
      return {};
    if (delimiter_ == 0) {
      constexpr std::string_view choices = "\t,;| ";
      delimiter_ = choices[std::min(choices.find_first_of(row), choices.size() - 1)];
    }
    if (columns_.empty()) return std::exchange(awaits_header_, false) ? "" : row;
    lists::CellSplitter splitter{delimiter_};
    const lists::Row cells = splitter.split(row);
    const auto is_open = [](std::string_view cell) { return cell.starts_with('"'); };
    if (delimiter_ != '\t' && std::ranges::count(row, '"') % 2 == 1 &&
        std::ranges::any_of(cells, is_open)) {
      if (row.size() > max_line_bytes)
        refuse(name_ + " has a cell whose quotes are never closed. Close them.");
      open_row_ = row + ' ';
      return {};
    }
    if (width_ == 0) find_columns(cells);
    if (std::exchange(awaits_header_, false)) return {};
    // R writes no heading above its row numbers.
    const bool shifted = cells.size() == width_ + 1 && is_number(cells[0]);
    std::string pair;
    for (std::size_t i = 0; i < 2; ++i) {
      pair.append(
          lists::cell_at(cells, places_[i] + (shifted && !is_number(columns_[i]) ? 1 : 0))) += '\t';
    }
    pair.pop_back();
    return pair == "\t" && !row.starts_with('#') ? "?" : pair;  // A bad line, and not a blank one.
  }

  void find_columns(lists::Row first) {
    width_ = first.size();
    for (std::size_t i = 0; i < 2; ++i) {
      const auto is_named = [&](std::string_view cell) {
        return lists::names_heading(columns_[i], cell);
      };
      places_[i] = std::ranges::find_if(first, is_named) - first.begin();
      if (is_number(columns_[i]) && columns_[i].size() < 5)
        places_[i] = std::stoul(columns_[i]) - 1;
      if (places_[i] < width_ || (places_[i] == width_ && awaits_header_ && is_number(columns_[i])))
        continue;
      refuse(name_ + " has no column " + quote(columns_[i]) + ". Its first line has " +
             lists::listed(width_, [&](std::size_t n) { return quote(first[n]); }) + ".");
    }
  }

  ByteSource batch_;
  std::string name_;
  bool awaits_header_;
  std::vector<std::string> columns_;
  ChunkReader reader_{batch_};
  Chunk chunk_;
  char delimiter_ = 0;
  std::size_t width_ = 0;
  std::array<std::size_t, 2> places_{};
  std::string open_row_;
  std::string text_;
};

}  // namespace

ByteSource pairs_of_table(ByteSource batch, const std::string& name, bool header,
                          std::optional<std::string_view> columns) {
  return std::bind_front(&PairTable::read,
                         std::make_shared<PairTable>(std::move(batch), name, header, columns));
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
