// Finds a table's column of frequencies, and its decimal mark.

#include <algorithm>
#include <cmath>
#include <functional>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

using Numbers = std::vector<double>;

/// Where the decimal mark is in doubt, this takes the larger reading.
Numbers numbers_of(const Survey& survey, const Column& column) {
  Numbers numbers;
  for (const std::size_t row : survey.rows) {
    check_cancelled(row);
    const auto [point, comma] = read_number(survey.table.cell(row, column.place));
    if (point || comma) numbers.push_back(*std::max(point, comma));
  }
  return numbers;
}

bool is_descending(const Numbers& numbers) {
  return std::ranges::is_sorted(numbers, std::greater{}) && !std::ranges::is_sorted(numbers);
}

bool are_whole(const Numbers& numbers) {
  return std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
}

/// Whether a column numbers or ranks the rows. One that is `leading` comes before the words.
bool is_numbering(Numbers numbers, bool leading) {
  const std::size_t count = numbers.size();
  if (count < 2 || !are_whole(numbers) || is_descending(numbers)) return false;
  std::size_t steps = 0;
  for (std::size_t i = 1; i < count; ++i) steps += numbers[i] == numbers[i - 1] + 1 ? 1 : 0;
  const bool rising = std::ranges::is_sorted(numbers);
  sort_cancellably(numbers, std::less{});
  const bool from_start = numbers.front() <= 1;
  const double span = (numbers.back() - numbers.front() + 1) / static_cast<double>(count);
  const std::size_t distinct = std::unique(numbers.begin(), numbers.end()) - numbers.begin();
  if (steps + 1 == count) return from_start || count >= (leading ? 3 : 10);
  if (count >= 10 && 5 * steps >= 4 * count) return true;  // Begun afresh, or with rows taken out.
  if (!rising) return from_start && span == 1 && distinct == count && count >= 5;
  if (from_start && span == 1 && 2 * distinct > count && (leading || count >= 10)) return true;
  return count >= 10 && 5 * distinct >= 4 * count && span < (leading && count >= 50 ? 20 : 2);
}

/// Whether the numbers rise as ranks with gaps do, or ranks with ties such as 1, 1, 3. Counts that
/// are sorted from the rarest can do the same.
bool may_be_ranks(const Numbers& numbers) {
  if (!are_whole(numbers) || !std::ranges::is_sorted(numbers) || numbers.front() == numbers.back())
    return false;
  for (auto tie = numbers.begin(), next = tie; next != numbers.end(); tie = next) {
    next = std::upper_bound(tie, numbers.end(), *tie);
    if (next != numbers.end() && *next < *tie + static_cast<double>(next - tie)) return false;
  }
  const bool by_place =
      numbers.front() == 1 && numbers.back() <= static_cast<double>(numbers.size());
  return numbers.size() >= (by_place ? 5 : 10);
}

/// Whether a numeric column that is not headed as frequencies could be them.
bool may_be_frequencies(const Survey& survey, const Column& column, const Column& words) {
  const Table& table = survey.table;
  if (column.heading >= Heading::rank) return false;
  const Numbers numbers = numbers_of(survey, column);
  const auto is_length = [&](std::size_t row) {
    return table.cell(row, column.place) ==
           std::to_string(count_characters(table.cell(row, words.place)));
  };
  if (numbers.size() >= 3 && std::ranges::all_of(survey.rows, is_length)) return false;
  // JSON has no sets, so people write {"cat": 1, "dog": 1}.
  if (table.delimiter == 0 && numbers.size() > 1 &&
      share(numbers, [](double n) { return n == 1; }) == 1)
    return false;
  // Above columns separated by spaces, a heading may be only a word of the title.
  const bool unnamed = !is_wordy(column.name.substr(0, 1)) || column.name == "value" ||
                       column.name == "n" || table.delimiter == ' ';
  return (unnamed || is_descending(numbers)) && !is_numbering(numbers, column.place < words.place);
}

const Column* detect(const Survey& survey, const Column& words) {
  const Source& source = survey.source;
  const Columns numeric =
      those(survey.all(), [&](auto& c) { return &c != &words && c.is_numeric; });
  const Columns positive = those(numeric, [](auto& c) {
    return share(c.cells, [](auto cell) { return cell.size() > 1 && cell[0] == '-'; }) <= 0.2;
  });
  Columns found = those(positive, [](auto& c) { return c.heading == Heading::frequency; });
  const bool headed = !found.empty();
  if (!headed)
    found = those(positive, [&](auto& c) { return may_be_frequencies(survey, c, words); });
  if (found.empty() && !numeric.empty())
    source.note("Ignored the numbers in " + name_columns(numeric) +
                ". For ranks, use --frequency-column or --ranked.");
  if (found.empty()) return nullptr;
  if (!headed && found.size() == 1) {
    if (!may_be_ranks(numbers_of(survey, *found[0]))) return found[0];
    source.fail(
        "the numbers of " + name_columns(found) + " only rise, so they could be ranks or counts",
        "Use --ranked for ranks, or --frequency-column " + std::to_string(found[0]->place + 1) +
            " for counts");
  }
  const Columns sorted = those(
      found, [&](auto& c) { return found.size() > 1 && is_descending(numbers_of(survey, c)); });
  if (!headed && sorted.empty()) {
    source.fail(name_columns(found) + " could each be the frequencies",
                "Choose with --frequency-column, or use --frequency-column none");
  }
  const auto merit = [&](const Column* c) {
    return std::max(aptness(c->name), aptness(words.name) == 0 ? 1 : 0);
  };
  const Column* const best = headed ? std::ranges::max(found, {}, merit) : sorted[0];
  // Columns that the rows are all sorted by give the same ranks.
  const auto is_sorted = [&](const Column* c) { return std::ranges::count(sorted, c) > 0; };
  const Columns others =
      those(found, [&](auto& c) { return &c != best && !(is_sorted(&c) && is_sorted(best)); });
  if (!others.empty() || merit(best) == 0) {
    source.warn("took the frequencies from " + name_columns({best}) +
                (others.empty() ? ", which may not count the words themselves"
                                : ", and not " + name_columns(others)) +
                ". Choose with --frequency-column.");
  }
  return best;
}

char decimal_mark(const Survey& survey, const Column& column) {
  const Source& source = survey.source;
  const char delimiter = survey.table.delimiter;
  std::ptrdiff_t for_comma = 0;  // The numbers that only a comma explains, less those of a point.
  std::size_t in_doubt = 0;      // Numbers such as "1,234", which both explain.
  std::string_view example;
  double largest_plain = -1;
  for (const std::size_t row : survey.rows) {
    const std::string_view cell = survey.table.cell(row, column.place);
    const auto [point, comma] = read_number(cell);
    for_comma += (comma ? 1 : 0) - (point ? 1 : 0);
    if (point && comma && point != comma && in_doubt++ == 0) example = cell;
    if (point && point == comma) largest_plain = std::max(largest_plain, *point);
  }
  const char mark = has_any(example, ",") ? ',' : '.';
  const auto chosen = [&](char choice) {
    if (in_doubt > 0)
      source.note("Read " + quote(example) +
                  (choice == mark ? " as a decimal." : " as a number in the thousands."));
    return choice;
  };
  if (source.format.decimal_mark) return chosen(*source.format.decimal_mark);
  if (for_comma != 0 || in_doubt == 0) return chosen(for_comma > 0 ? ',' : '.');
  if (largest_plain >= 1000) return chosen(mark);
  if (delimiter == 0 || (mark == ',' && delimiter != ';')) return chosen('.');
  if (largest_plain < 0) return chosen(mark);  // The ranks are the same either way.
  const Numbers numbers = numbers_of(survey, column);
  const bool sorted_only_as_thousands =
      numbers.size() >= 4 && is_descending(numbers) && 1000 * largest_plain > numbers[0];
  if (in_doubt >= 5 || sorted_only_as_thousands) return chosen(mark == '.' ? ',' : '.');
  source.fail(quote(example) + " could be a decimal, or a number in the thousands",
              "Choose with --decimal-mark");
}

}  // namespace

std::pair<const Column*, char> choose_frequencies(const Survey& survey, const Columns& words) {
  const Source& source = survey.source;
  const std::string& value = source.format.frequency_column;
  if (value == "none" || (value.empty() && words.size() > 1)) return {};
  const Column* const column =
      value.empty() ? detect(survey, *words[0]) : survey.find(value, "--frequency-column");
  if (column == nullptr) return {};
  if (std::ranges::none_of(column->cells,
                           [](auto cell) { return read_number(cell) && cell[0] != '-'; })) {
    source.fail(name_columns({column}) + " has no number that could be a frequency",
                "Choose another with --frequency-column");
  }
  // A count such as 1,234 that is not in quotes falls into two cells.
  if (const Column* const next = column + 1;
      value.empty() && survey.table.delimiter == ',' && column != &survey.columns.back() &&
      next->is_numeric &&
      (column->name.empty() ? next->cells.size() < column->cells.size() : next->name.empty()) &&
      are_whole(numbers_of(survey, *column))) {
    source.fail("the numbers of " + name_columns({column}) + " seem to have commas in them",
                "Put them in quotes, or choose with --frequency-column");
  }
  return {column, decimal_mark(survey, *column)};
}

}  // namespace ladder::lists
