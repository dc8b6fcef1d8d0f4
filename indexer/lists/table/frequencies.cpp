// Finds a table's column of frequencies and its decimal mark, and reads them.

#include <algorithm>
#include <cmath>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

using Numbers = std::vector<double>;

/// If the decimal mark is ambiguous, this takes the larger value.
Numbers numbers_of(const TableData& data, const Column& column) {
  Numbers numbers;
  for (const std::size_t row : data.rows) {
    check_cancelled(row);
    const auto [point, comma] = read_number(data.table.cell(row, column.index));
    if (point || comma) numbers.push_back(*std::max(point, comma));
  }
  return numbers;
}

bool is_descending(const Numbers& numbers) {
  return std::ranges::is_sorted(numbers, std::greater{}) && !std::ranges::is_sorted(numbers);
}

bool is_whole(double number) { return number == std::floor(number); }

/// Whether a column numbers or ranks the rows: its numbers are consecutive, or nearly fill their
/// range. `leading` means that it comes before the words.
bool is_numbering(Numbers numbers, bool leading) {
  const std::size_t count = numbers.size();
  if (count < 2 || share(numbers, is_whole) < 1 || is_descending(numbers)) return false;
  const auto is_step = [&](auto& n) { return &n > numbers.data() && n == (&n)[-1] + 1; };
  if (count >= 10 && share(numbers, is_step) >= 0.8) return true;  // It may restart.
  const bool rising = std::ranges::is_sorted(numbers);
  sort_cancellably(numbers, std::less{});
  const double span = (numbers.back() - numbers.front() + 1) / static_cast<double>(count);
  const std::size_t distinct = std::unique(numbers.begin(), numbers.end()) - numbers.begin();
  if (!rising) return span == 1 && numbers[0] <= 1 && distinct == count && count >= 5;
  if (count < 10) return span == 1 && 2 * distinct > count && (numbers[0] <= 1 || leading);
  return 5 * distinct >= 4 * count && span < (leading && count >= 50 ? 20 : 2);
}

/// Whether the numbers rise as ranks with gaps do, or ranks with ties such as 1, 1, 3. Counts that
/// are sorted from the rarest can do the same.
bool may_be_ranks(const Numbers& numbers) {
  for (std::size_t i = 1, tie = 0; i < numbers.size(); ++i) {
    if (numbers[i] == numbers[tie]) continue;
    if (numbers[i] < numbers[tie] + static_cast<double>(i - tie)) return false;
    tie = i;
  }
  const std::size_t enough = numbers.back() <= static_cast<double>(numbers.size()) ? 5 : 10;
  return numbers[0] < numbers.back() && share(numbers, is_whole) == 1 && numbers.size() >= enough;
}

/// Whether a numeric column could hold the frequencies, though no heading says so.
bool may_be_frequencies(const TableData& data, const Column& column, const Column& words) {
  const Numbers numbers = numbers_of(data, column);
  const auto is_length = [&](std::size_t row) {
    const std::size_t length = count_characters(data.table.cell(row, words.index));
    return data.table.cell(row, column.index) == std::to_string(length);
  };
  if (numbers.size() >= 3 && std::ranges::all_of(data.rows, is_length)) return false;
  // JSON has no sets, so people write {"cat": 1, "dog": 1}.
  if (data.table.delimiter == 0 && std::ranges::count(numbers, 1) == ssize(numbers)) return false;
  // Above columns separated by spaces, a heading may be only a word of the title.
  const bool unnamed = !is_wordlike(column.name.substr(0, 1)) || column.name == "value" ||
                       column.name == "n" || data.table.delimiter == ' ';
  return column.heading < Heading::rank && (unnamed || is_descending(numbers)) &&
         !is_numbering(numbers, column.index < words.index);
}

const Column* detect(const TableData& data, const Column& words) {
  static const Regex negative{R"(\A-[\d.])"};
  const Source& source = data.source;
  Columns numeric = where(data.all(), [&](auto& c) { return &c != &words && c.is_numeric; });
  const Columns usable = where(numeric, [](auto& c) { return share(c.cells, negative) <= 0.2; });
  Columns found = where(usable, [](auto& c) { return c.heading == Heading::frequency; });
  const bool headed = !found.empty();
  if (!headed) found = where(usable, [&](auto& c) { return may_be_frequencies(data, c, words); });
  const std::string names = name_columns(found.empty() ? numeric : found);
  if (found.empty() && !numeric.empty())
    source.note("Ignored the numbers in " + names + "; see --frequency-column and --ranked.");
  if (found.empty()) return nullptr;
  if (!headed && found.size() == 1 && may_be_ranks(numbers_of(data, *found[0])))
    source.fail(names + " is ascending, so it could be ranks or counts",
                "Use --ranked for ranks, or --frequency-column " + found[0]->number());
  // If the rows are sorted by several columns, any of them gives the same ranks.
  const auto is_sorted = [&](auto& c) { return is_descending(numbers_of(data, c)); };
  const Columns sorted = found.size() > 1 ? where(found, is_sorted) : found;
  if (!headed && sorted.empty())
    source.fail(names + " could each be the frequencies", "Choose with --frequency-column");
  const int least = relevance(words.name) == 0 ? 1 : 0;  // Lemma counts suit a lemma column.
  const auto score = [=](const Column* c) { return std::max(relevance(c->name), least); };
  const Column* const best = headed ? std::ranges::max(found, {}, score) : sorted[0];
  if (sorted != found || score(best) == 0)
    source.warn("of " + names + ", took " + name_columns({best}) +
                " for the words' own frequencies. Choose with --frequency-column.");
  // A count such as 1,234 that is not in quotes is split into two cells.
  const Column& next = data.columns[std::min(best->index + 1, data.columns.size() - 1)];
  const bool is_extra = !best->name.empty() || next.cells.size() < best->cells.size();
  if (is_extra && next.name.empty() && next.is_numeric && data.table.delimiter == ',')
    source.fail("the numbers seem to have commas in them", "Quote them, or use --frequency-column");
  return best;
}

char decimal_mark(const TableData& data, const Column& column) {
  const Source& source = data.source;
  const char delimiter = data.table.delimiter;
  if (source.format.decimal_mark) return *source.format.decimal_mark;
  std::ptrdiff_t for_comma = 0;  // Numbers that need a comma, minus those that need a point.
  std::string_view unclear;      // A number such as "1,234", which is valid with either.
  double largest_plain = -1;
  for (const std::size_t row : data.rows) {
    const auto [point, comma] = read_number(data.table.cell(row, column.index));
    for_comma += (comma ? 1 : 0) - (point ? 1 : 0);
    if (point && comma && point != comma) unclear = data.table.cell(row, column.index);
    if (point && point == comma) largest_plain = std::max(largest_plain, *point);
  }
  if (for_comma != 0 || unclear.empty() || delimiter == 0) return for_comma > 0 ? ',' : '.';
  const char mark = has_any(unclear, ",") ? ',' : '.';
  // With no plain number beside them, the ranks are the same either way.
  if (mark == ',' && delimiter != ';' && largest_plain < 1000) return '.';
  if (largest_plain >= 1000 || largest_plain < 0) return mark;
  const Numbers grouped = numbers_of(data, column);
  if (grouped.size() >= 4 && is_descending(grouped)) return mark == '.' ? ',' : '.';
  source.fail(quote(unclear) + " could be a decimal, or in the thousands", "Give --decimal-mark");
}

}  // namespace

std::vector<std::optional<double>> TableData::frequencies(const Columns& words) const {
  const std::string& named = source.format.frequency_column;
  const Column* column = named.empty() && words.size() == 1 ? detect(*this, *words[0]) : nullptr;
  if (!named.empty() && named != "none") column = find(&ListFormat::frequency_column);
  const std::string chosen = words.size() > 1 ? "all of them" : name_columns(words);
  source.report.layout = table.kind + ", with words in " + chosen;
  std::vector<std::optional<double>> all(rows.size());
  if (column == nullptr) return all;
  source.report.layout += " and frequencies in " + name_columns({column});
  source.merge_as(column->name);
  const char mark = decimal_mark(*this, *column);
  Lines unreadable;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    check_cancelled(i);
    const std::string_view cell = table.cell(rows[i], column->index);
    const auto [point, comma] = read_number(cell);
    if (const auto number = mark == ',' ? comma : point; number >= 0) all[i] = number;
    if (!all[i] && !is_missing(cell)) unreadable.push_back(cell);
  }
  if (unreadable.empty()) return all;
  const std::string fact = "found no frequency in " + counted(unreadable.size(), "cell") +
                           ", such as " + quote(unreadable[0]);
  if (unreadable.size() == rows.size()) source.fail(fact, "Choose another --frequency-column");
  source.warn(fact + ". Those words were kept, and rank last.");
  return all;
}

}  // namespace ladder::lists
