#include <algorithm>

#include "common/words/quote.hpp"
#include "indexer/lists/table/survey.hpp"

namespace ladder::lists {
namespace {

/// Whether a column numbers or ranks the rows. One that is `leading` comes before the words.
bool is_numbering(const Column& column, bool leading) {
  const Series& series = column.numbers;
  if (series.count < 2 || series.fractional > 0) return false;
  const auto count = static_cast<double>(series.count);
  const double span = series.most - series.least + 1;
  const bool from_start = series.least <= 1;
  if (series.steps + 1 == series.count) return from_start || series.count >= (leading ? 3 : 10);
  if (series.falls == 0) {  // With ties, or with rows taken out.
    const bool rising = 5 * series.rises >= 4 * (series.count - 1);
    if (series.count < 10) return leading && from_start && series.most == count;
    if (leading && series.count >= 50 && series.rises + 1 == series.count) return span < 20 * count;
    return (rising && span < 2 * count) ||
           (from_start && series.most == count && 2 * series.rises > series.count);
  }
  if (series.count >= 10 && 5 * series.steps >= 4 * series.count) return true;  // Begun afresh.
  const bool shuffled = series.rises > 0 && from_start && span == count &&
                        2 * series.sum_with_point == count * (series.least + series.most);
  return shuffled && series.count >= 5 && !column.has_few_values();
}

/// Whether the numbers rise as ranks with gaps do, or ranks with ties such as 1, 1, 3. Counts that
/// are sorted from the rarest can do the same.
bool may_be_ranks(const Series& series) {
  if (series.fractional + series.falls + series.short_rises > 0 || series.rises == 0) return false;
  const bool by_place = series.least == 1 && series.most <= static_cast<double>(series.count);
  return series.count >= (by_place ? 5 : 10);
}

bool is_descending(const Series& series) { return series.rises == 0 && series.falls > 0; }

/// Whether a numeric column that is not headed as frequencies could be them.
bool may_be_frequencies(const Column& column, bool leading, char delimiter) {
  const Series& series = column.numbers;
  if (column.heading >= Heading::rank || is_numbering(column, leading)) return false;
  if (5 * series.negative > series.count) return false;
  if (series.count >= 3 && series.word_lengths == series.count) return false;
  // JSON has no sets, so people write {"cat": 1, "dog": 1}.
  if (delimiter == 0 && series.count > 1 && series.least == 1 && series.most == 1) return false;
  // Above columns parted by spaces, a heading may be only a word of the title.
  const bool unnamed = !is_wordy(column.name.substr(0, 1)) || column.name == "value" ||
                       column.name == "n" || delimiter == ' ';
  return unnamed || is_descending(series);
}

/// A count such as 1,234 that is not in quotes falls into two cells.
void refuse_split_numbers(const Survey& survey, std::size_t place, const Source& source) {
  if (place + 1 == survey.columns.size()) return;
  const Column& next = survey.columns[place + 1];
  const Column& column = survey.columns[place];
  const bool spills = column.name.empty() ? next.filled < column.filled : next.name.empty();
  if (spills && next.is_numeric() && column.numbers.fractional + next.numbers.fractional == 0) {
    source.fail("the numbers of " + name_columns(survey, {place}) + " seem to have commas in them",
                "Put them in quotes, or choose with --frequency-column");
  }
}

/// The best of several columns that could be the frequencies, with a warning unless they all agree.
std::size_t best_of(const Survey& survey, const Places& places, std::size_t words,
                    const Source& source) {
  using enum Aptness;
  const bool of_lemmas = aptness(survey.columns[words].name) == of_something_else;
  const auto merit = [&](std::size_t place) {
    const Column& column = survey.columns[place];
    if (column.heading != Heading::frequency)
      return is_descending(column.numbers) ? plain : qualified;
    return std::max(aptness(column.name), of_lemmas ? qualified : of_something_else);
  };
  const std::size_t best = *std::ranges::max_element(places, {}, merit);
  const Places others = those(survey, places, [&](const Column& other) {
    const Column& chosen = survey.columns[best];
    return &other != &chosen && !(is_descending(other.numbers) && is_descending(chosen.numbers));
  });
  if (!others.empty() || merit(best) == of_something_else) {
    source.warn("took the frequencies from " + name_columns(survey, {best}) +
                (others.empty() ? ", which may not count the words themselves"
                                : ", and not " + name_columns(survey, others)) +
                ". Choose with --frequency-column.");
  }
  return best;
}

std::optional<std::size_t> detect(const Survey& survey, std::size_t words, char delimiter,
                                  const Source& source) {
  const Column* const of_words = &survey.columns[words];
  const Places numeric = those(survey, every_column(survey),
                               [&](auto& c) { return &c != of_words && c.is_numeric(); });
  Places places = those(survey, numeric, [](auto& c) {
    return c.heading == Heading::frequency && 5 * c.numbers.negative <= c.numbers.count;
  });
  if (!places.empty()) return best_of(survey, places, words, source);
  places = those(survey, numeric,
                 [&](auto& c) { return may_be_frequencies(c, &c < of_words, delimiter); });
  if (places.empty() && !numeric.empty()) {
    source.note("Ignored the numbers in " + name_columns(survey, numeric) +
                ". For ranks, use --frequency-column or --ranked.");
  }
  if (places.empty()) return std::nullopt;
  if (places.size() == 1) {
    if (!may_be_ranks(survey.columns[places.front()].numbers)) return places.front();
    source.fail("the numbers of " + name_columns(survey, places) +
                    " only rise, so they could be ranks or counts",
                "Use --ranked for ranks, or --frequency-column " +
                    std::to_string(places.front() + 1) + " for counts");
  }
  if (!those(survey, places, [](auto& c) { return is_descending(c.numbers); }).empty()) {
    return best_of(survey, places, words, source);
  }
  source.fail(name_columns(survey, places) + " could each be the frequencies",
              "Choose with --frequency-column, or use --frequency-column none");
}

char decimal_mark(const Series& series, char delimiter, const Source& source) {
  if (source.format.decimal_mark) return *source.format.decimal_mark;
  if (series.needs_point + series.needs_comma > 0 || series.in_doubt == 0) {
    return series.needs_comma > series.needs_point ? ',' : '.';
  }
  // Every number with a mark has three digits after it.
  const char mark = series.first_in_doubt.find(',') == std::string::npos ? '.' : ',';
  const char as_grouping = mark == '.' ? ',' : '.';
  if (series.largest_plain >= 1000) return mark;
  if (delimiter == 0 || (mark == ',' && delimiter != ';')) return '.';
  if (series.in_doubt == series.count) return mark;  // The ranks are the same either way.
  const bool sorted_only_as_thousands =
      series.count >= 4 && is_descending(series) && 1000 * series.largest_plain > series.most;
  if (series.in_doubt >= 5 || sorted_only_as_thousands) return as_grouping;
  source.fail(quote(series.first_in_doubt) + " could be a decimal, or a number in the thousands",
              "Choose with --decimal-mark");
}

}  // namespace

std::optional<FrequencyColumn> choose_frequency_column(const Survey& survey, const Places& words,
                                                       char delimiter, const Source& source) {
  const std::string& value = source.format.frequency_column;
  if (value == "none" || (value.empty() && words.size() > 1)) return std::nullopt;
  const std::optional<std::size_t> place =
      value.empty() ? detect(survey, words.front(), delimiter, source)
                    : find_column(survey, value, "--frequency-column", source);
  if (!place) return std::nullopt;
  const Series& series = survey.columns[*place].numbers;
  if (series.count == series.negative) {
    source.fail(name_columns(survey, {*place}) + " has no number that could be a frequency",
                "Choose another with --frequency-column");
  }
  if (value.empty() && delimiter == ',') refuse_split_numbers(survey, *place, source);
  const char mark = decimal_mark(series, delimiter, source);
  if (series.in_doubt > 0) {
    const bool decimal = series.first_in_doubt.find(mark) != std::string::npos;
    source.note("Read " + quote(series.first_in_doubt) +
                (decimal ? " as a decimal." : " as a number in the thousands."));
  }
  return FrequencyColumn{*place, mark};
}

}  // namespace ladder::lists
