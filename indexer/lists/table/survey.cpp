#include "indexer/lists/table/survey.hpp"

#include <algorithm>
#include <cmath>

#include "common/format/hash.hpp"
#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/spelling.hpp"

namespace ladder::lists {
namespace {

constexpr std::size_t most_distinct = 256;

bool is_totals_row(Row row, const Survey& survey) {
  const auto labels = {"Total", "TOTAL", "Totals", "Total:", "Grand Total", "Sum", "Summe"};
  const auto label = std::ranges::find_if_not(row, &std::string_view::empty);
  if (survey.rows < 2 || label == row.end() || std::ranges::count(labels, *label) == 0)
    return false;
  const auto is_near = [](std::optional<double> value, double sum) {
    return sum > 0 && std::abs(value.value_or(0) - sum) <= 1e-6 * sum;
  };
  for (std::size_t i = 0; i < survey.columns.size(); ++i) {
    const auto [point, comma] = read_number(cell_at(row, i));
    const Series& series = survey.columns[i].numbers;
    if (is_near(point, series.sum_with_point) || is_near(comma, series.sum_with_comma)) return true;
  }
  return false;
}

}  // namespace

void Series::add(const Number& number, std::string_view cell) {
  const double point = number.with_point.value_or(number.with_comma.value_or(0));
  const double comma = number.with_comma.value_or(point);
  const double value = std::max(point, comma);
  sum_with_point += point;
  sum_with_comma += comma;
  needs_point += number.with_comma ? 0 : 1;
  needs_comma += number.with_point ? 0 : 1;
  if (point != comma && in_doubt++ == 0) first_in_doubt = cell;
  if (std::ranges::all_of(cell, is_digit)) largest_plain = std::max(largest_plain, value);

  negative += value < 0 ? 1 : 0;
  fractional += value != std::floor(value) ? 1 : 0;
  if (count++ == 0) least = most = last = value;
  rises += value > last ? 1 : 0;
  falls += value < last ? 1 : 0;
  steps += value == last + 1 ? 1 : 0;
  short_rises += value > last && value < last + static_cast<double>(tied) ? 1 : 0;
  tied = value == last ? tied + 1 : 1;
  least = std::min(least, value);
  most = std::max(most, value);
  last = value;
}

void Column::add(std::string_view cell, std::size_t row_word_letters) {
  if (cell.empty()) return;
  ++filled;
  if (distinct.size() < most_distinct) distinct.insert(hash_text(cell));
  if (const Number number = read_number(cell)) {
    numbers.add(number, cell);
    numbers.word_lengths += numbers.last == static_cast<double>(row_word_letters) ? 1 : 0;
    return;
  }
  missing += is_missing(cell) ? 1 : 0;
  if (!lists::is_wordy(cell)) {
    phrases += cell.find(' ') != std::string_view::npos ? 1 : 0;
    return;
  }
  static const Regex part_of_speech{
      "(?i)[nvajr]|adj(?:ective)?|adv(?:erb)?|prep(?:osition)?|pron(?:oun)?|conj(?:unction)?|"
      "det(?:erminer)?|art(?:icle)?|num|interj(?:ection)?|nns?|vb|jj|rb|noun|verb"};
  static const Regex of_the_ipa{"ˈ|ˌ|ː|ɪ|ʊ|ʃ|ʒ|ɹ|ɑ|ʌ|ɜ|ɐ|ʁ|ɾ|ɡ"};
  if (!is_ascii(cell) && of_the_ipa.find(cell)) ++phonetic;
  if (parts_of_speech == wordy && part_of_speech.whole(cell)) ++parts_of_speech;
  if (wordy++ == 0) letters = count_characters(cell);
  if (letters != 0 && letters != count_characters(cell)) letters = 0;
  capitalized += has_capital(cell) ? 1 : 0;
}

bool Column::is_numeric() const {
  return numbers.count > 0 && 2 * numbers.count + missing >= filled && 4 * numbers.count >= missing;
}

bool Column::has_few_values() const {
  const std::size_t values = distinct.size();
  return (wordy > 0 && parts_of_speech == wordy) || (values <= 32 && 3 * values <= 2 * filled) ||
         (values < most_distinct && 10 * values <= filled);
}

bool Column::has_value(std::string_view cell) const { return distinct.contains(hash_text(cell)); }

Survey survey_table(const Rows& rows) {
  Survey survey;
  std::string previous;
  rows([&](Row row) {
    if (!survey.totals_row && is_totals_row(row, survey)) {
      survey.totals_row = survey.rows;
      return true;
    }
    while (!row.empty() && row.back().empty()) row = row.first(row.size() - 1);
    if (survey.rows++ > 0 && row.size() != survey.columns.size()) survey.rectangular = false;
    if (row.size() > survey.columns.size()) survey.columns.resize(row.size());
    const auto word = std::find_if(row.begin(), row.end(), is_wordy);
    const std::size_t letters = word == row.end() ? 0 : count_characters(*word);
    for (std::size_t i = 0; i < row.size(); ++i) {
      survey.columns[i].add(row[i], letters);
      if (!survey.sorted || !is_wordy(row[i])) continue;
      survey.sorted = previous <= row[i];
      previous = row[i];
    }
    return true;
  });
  return survey;
}

}  // namespace ladder::lists
