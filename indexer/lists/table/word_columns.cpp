#include <algorithm>
#include <charconv>
#include <numeric>
#include <set>

#include "common/words/quote.hpp"
#include "indexer/lists/table/survey.hpp"

namespace ladder::lists {
namespace {

/// Keeps the columns that pass, unless none does.
void prefer(const Survey& survey, Places& places, const auto& test) {
  if (Places passing = those(survey, places, test); !passing.empty()) places = std::move(passing);
}

/// Whether a table with words in every column is only many words to a line.
bool is_one_list(const Survey& survey, const Places& places, char delimiter, const Source& source) {
  std::set<std::size_t> lengths;
  bool headed = false;
  for (const std::size_t place : places) {
    lengths.insert(survey.columns[place].letters);
    headed = headed || !survey.columns[place].name.empty();
  }
  const bool one_length_each = !lengths.contains(0);
  if (headed) {
    const auto is_named_for_length = [](const Column& column) {
      return column.name.find(std::to_string(column.letters)) != std::string::npos;
    };
    return one_length_each && those(survey, places, is_named_for_length).size() == places.size();
  }
  if (survey.rows == 1 || survey.sorted || (one_length_each && lengths.size() == 1)) return true;
  const Column& last = survey.columns[places.back()];
  if (places.size() == 2) return survey.rows == 2 && last.filled == 1;
  const bool spreadsheet = delimiter == '\t' || source.extension == ".csv";
  return !survey.rectangular || !spreadsheet;
}

/// The columns that hold anything like words.
Places candidates(const Survey& survey, const Places& filled, Alphabet alphabet) {
  if (alphabet == Alphabet::letters) {
    Places wordy = those(survey, filled, [](auto& c) { return c.is_wordy(); });
    if (wordy.empty()) return those(survey, filled, [](auto& c) { return c.wordy > 0; });
    return wordy;
  }
  Places places = those(survey, filled, [](auto& c) { return 2 * c.phrases <= c.filled; });
  prefer(survey, places, [](auto& c) { return !c.is_numeric(); });
  return places;
}

Places detect_word_columns(const Survey& survey, char delimiter, const Source& source) {
  Places filled = those(survey, every_column(survey), [](auto& c) { return c.filled > 0; });
  Places named = those(survey, every_column(survey), [&](auto& c) {
    return c.heading == Heading::word && (c.filled > 0 || delimiter != ' ') &&
           (!c.is_numeric() || source.alphabet == Alphabet::any);
  });
  if (named.size() == 1) return named;
  Places places = named.empty() ? candidates(survey, filled, source.alphabet) : named;
  if (places.empty()) return {filled.empty() ? 0 : filled.front()};
  const bool only_words = places.size() == filled.size();
  const Places all = places;

  std::size_t fullest = 0;
  prefer(survey, places, [](auto& c) { return names_words(c.heading); });
  prefer(survey, places, [](auto& c) { return c.heading <= Heading::language; });
  prefer(survey, places, [](auto& c) { return !c.has_few_values(); });
  prefer(survey, places, [](auto& c) { return 4 * c.phonetic < c.filled; });
  const bool any_dismissed = places.size() < all.size();
  for (const std::size_t place : places) fullest = std::max(fullest, survey.columns[place].filled);
  prefer(survey, places, [&](auto& c) { return 10 * c.filled >= fullest; });
  if (places.size() == 1) {
    const Column& only = survey.columns[places.front()];
    if (only.heading != Heading::attribute || !only.has_few_values()) return places;
    source.ambiguous(
        name_columns(survey, places) + " holds labels, and no other column holds words",
        "--column");
  }

  // The longest lines of a ragged list may end in anything.
  const auto is_dense = [&](auto& c) { return 2 * c.filled >= survey.rows && c.filled > 1; };
  const bool dense_words = those(survey, filled, is_dense) == those(survey, all, is_dense);
  if ((only_words || dense_words) && !any_dismissed &&
      is_one_list(survey, all, delimiter, source)) {
    return filled;
  }
  source.ambiguous(
      name_columns(survey, places) + " could each be the words",
      std::string{"--column, or read them all with --column all"} +
          (delimiter == ' ' ? ". If they are phrases, --layout lines skips them" : ""));
}

}  // namespace

Places every_column(const Survey& survey) {
  Places places(survey.columns.size());
  std::iota(places.begin(), places.end(), 0);
  return places;
}

Places those(const Survey& survey, Places places, const std::function<bool(const Column&)>& test) {
  std::erase_if(places, [&](std::size_t place) { return !test(survey.columns[place]); });
  return places;
}

std::string name_columns(const Survey& survey, const Places& places) {
  return listed(places.size(), [&](std::size_t i) {
    const std::string& name = survey.columns[places[i]].name;
    return name.empty() ? "column " + std::to_string(places[i] + 1) : quote(name);
  });
}

std::size_t find_column(const Survey& survey, const std::string& value, const std::string& option,
                        const Source& source) {
  for (std::size_t place = 0; place < survey.columns.size(); ++place) {
    if (names_heading(value, survey.columns[place].name)) return place;
  }
  std::size_t number = 0;
  const char* const end = value.data() + value.size();
  if (std::from_chars(value.data(), end, number).ptr == end && number >= 1 &&
      number <= survey.columns.size()) {
    return number - 1;
  }
  const std::string fact =
      "there is no column " + quote(value) + ", only " + name_columns(survey, every_column(survey));
  throw MissingColumn{source.message(fact, "Give " + option + " one of those"),
                      option == "--column", true};
}

Places choose_word_columns(const Survey& survey, char delimiter, const Source& source) {
  const std::string& value = source.format.column;
  if (value.empty()) return detect_word_columns(survey, delimiter, source);
  if (value != "all") return {find_column(survey, value, "--column", source)};
  Places places = every_column(survey);
  if (source.alphabet == Alphabet::letters) {
    prefer(survey, places, [](const Column& column) { return !column.is_numeric(); });
  }
  return places;
}

}  // namespace ladder::lists
