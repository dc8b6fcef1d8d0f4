// Finds a table's header, and its column of words.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <span>

#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

std::vector<Column> sample_columns(const Table& table, std::span<const std::uint32_t> rows) {
  static const Regex part_of_speech{
      "(?i)[nvajr]|adj(?:ective)?|adv(?:erb)?|prep(?:osition)?|pron(?:oun)?|conj(?:unction)?|"
      "det(?:erminer)?|art(?:icle)?|num|interj(?:ection)?|nns?|vb|jj|rb|noun|verb"};
  std::vector<Column> columns;
  const std::size_t stride = (rows.size() / 1000) | 1;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    while (columns.size() < table.width(rows[i])) columns.push_back({columns.size()});
    for (std::size_t place = 0; place < table.width(rows[i]); ++place) {
      const std::string_view cell = table.cell(rows[i], place);
      Lines& cells = columns[place].cells;
      if (!cell.empty() && (i % stride == 0 || cells.empty())) cells.push_back(cell);
    }
  }
  for (Column& column : columns) {
    const Lines& cells = column.cells;
    const double numbers = share(cells, [](auto cell) { return bool{read_number(cell)}; });
    const double missing = share(cells, is_missing);
    column.is_numeric = numbers > 0 && 2 * numbers + missing >= 1 && 4 * numbers >= missing;
    const std::size_t values = std::set(cells.begin(), cells.end()).size();
    column.has_labels =
        !column.is_numeric && values > 0 &&
        ((values <= 32 && 3 * values <= 2 * cells.size()) || 10 * values <= cells.size() ||
         std::ranges::all_of(cells, [](auto cell) { return bool{part_of_speech.whole(cell)}; }));
  }
  return columns;
}

/// The length of every cell; 0 if they differ.
std::size_t common_length(const Column& column) {
  const auto [least, most] = std::ranges::minmax(column.cells, {}, count_characters);
  return count_characters(least) == count_characters(most) ? count_characters(most) : 0;
}

/// How sure it is that `row` is a header: 2 if it names the words and something else, 1 if it only
/// differs from the columns below, and 0 if it is like their rows.
int header_score(const Lines& row, const std::vector<Column>& below, char delimiter) {
  std::size_t filled = 0, known = 0, over_numbers = 0, over_words = 0, unlike_words = 0,
              as_long = 0;
  bool names_the_words = false, says_word = false, names_an_attribute = false, repeats = false;
  for (std::size_t place = 0; place < row.size(); ++place) {
    const std::string_view cell = row[place];
    const Column& column = place < below.size() ? below[place] : Column{};
    const Heading heading = classify_heading(cell);
    if (cell.empty()) continue;
    if (column.is_numeric && read_number(cell)) return 0;
    ++filled;
    known += heading != Heading::unknown ? 1 : 0;
    names_the_words |= names_words(heading);
    says_word |= heading == Heading::word;
    repeats |= column.has_labels && std::ranges::count(column.cells, cell) > 0;
    if (column.is_numeric) {
      over_numbers +=
          !is_missing(cell) && (heading != Heading::unknown || std::ranges::none_of(cell, is_digit))
              ? 1
              : 0;
    } else if (column.has_words()) {
      ++over_words;
      as_long += count_characters(cell) == common_length(column) ? 1 : 0;
      unlike_words +=
          !is_wordy(cell) || share(column.cells, has_capital) == (has_capital(cell) ? 0 : 1) ? 1
                                                                                             : 0;
    } else {
      names_an_attribute |= heading == Heading::attribute && !column.cells.empty();
    }
  }
  // Between spaces, "word line" may be two more words.
  const bool all_known = filled > 1 && known == filled && (delimiter != ' ' || over_words < filled);
  if (names_the_words && known > 1 && (over_numbers > 0 || all_known)) return 2;
  // R and pandas leave a blank above their row numbers.
  const bool is_indexed = row[0].empty() && !below.empty() && below[0].is_numeric;
  const bool differs =
      delimiter != ' ' && ((says_word && !below.empty() &&
                            (over_words < 2 || (as_long < over_words && 2 * known >= filled))) ||
                           (over_words > 0 && unlike_words == over_words && filled > 1 &&
                            (over_words > 1 || known > 0)));
  return !repeats && (over_numbers > 0 || names_an_attribute || all_known || is_indexed || differs)
             ? 1
             : 0;
}

/// The first of the early rows that an option names or that plainly is a header. Failing that, the
/// first row that is no title, if it differs from those below.
std::optional<std::size_t> find_header(const Survey& survey) {
  const ListFormat& format = survey.source.format;
  if (survey.rows.empty() || format.header == false) return std::nullopt;
  const std::size_t early = std::min<std::size_t>(survey.rows.size(), 12);
  const auto lower = std::span{survey.rows}.subspan(std::min((survey.rows.size() + 1) / 2, early));
  const std::vector<Column> below =
      sample_columns(survey.table, lower.first(std::min<std::size_t>(lower.size(), 100)));
  const auto is_named = [&format](std::string_view cell) {
    return names_heading(format.column, cell) || names_heading(format.sounds_column, cell) ||
           (format.frequency_column != "none" && names_heading(format.frequency_column, cell));
  };
  std::optional<std::size_t> found;
  bool above_data = true;
  for (std::size_t i = 0; i < early; ++i) {
    const Lines row = survey.table.row(i);
    const int score = header_score(row, below, survey.table.delimiter);
    if (score == 2 || ((above_data || score > 0) && std::ranges::any_of(row, is_named))) return i;
    if (above_data && score > 0 && (!found || row.size() > 1)) found = i;
    above_data = above_data && std::ssize(row) - std::ranges::count(row, "") < 2 &&
                 (found != i || !row[0].empty());
  }
  return format.header ? found.value_or(0) : found;
}

/// Whether the last row is labelled as a total, and has the sum of a column.
bool ends_with_totals(const Survey& survey) {
  static const Regex label{"(?:Grand )?Totals?:?|TOTAL|Sum(?:me)?"};
  if (survey.rows.size() < 3) return false;
  const Lines last = survey.table.row(survey.rows.back());
  if (!label.whole(*std::ranges::find_if_not(last, &std::string_view::empty))) return false;
  for (std::size_t place = 0; place < last.size(); ++place) {
    for (const char mark : {'.', ','}) {
      const double total = read_number(last[place]).with(mark).value_or(0);
      double sum = 0;
      for (std::size_t i = 0; total > 0 && i + 1 < survey.rows.size(); ++i)
        sum += read_number(survey.table.cell(survey.rows[i], place)).with(mark).value_or(0);
      if (total > 0 && std::abs(total - sum) <= 1e-6 * sum) return true;
    }
  }
  return false;
}

/// Keeps the columns that pass, unless none does.
void prefer(Columns& columns, const std::function<bool(const Column&)>& test) {
  if (Columns passing = those(columns, test); !passing.empty()) columns = std::move(passing);
}

/// Whether a table with words in every column is one list: wrapped, or with a column for each
/// length.
bool is_one_list(const Survey& survey, const Columns& columns) {
  if (!columns[0]->name.empty()) {
    return columns == those(columns, [](auto& c) {
             return common_length(c) > 0 &&
                    c.name.find(std::to_string(common_length(c))) != nowhere;
           });
  }
  Lines cells;
  std::set<std::size_t> widths;
  for (const std::size_t row :
       std::span{survey.rows}.first(std::min<std::size_t>(survey.rows.size(), 200))) {
    const Lines more = survey.table.row(row);
    cells.insert(cells.end(), more.begin(), more.end());
    widths.insert(more.size());
  }
  if (survey.rows.size() == 1 || std::ranges::is_sorted(cells) ||
      common_length({.cells = cells}) > 0)
    return true;
  if (columns.size() == 2) return survey.rows.size() == 2 && columns[1]->cells.size() == 1;
  return widths.size() > 1 || (survey.table.delimiter != '\t' && !survey.source.is_spreadsheet());
}

}  // namespace

std::string name_columns(const Columns& columns) {
  return listed(columns.size(), [&](std::size_t i) {
    const Column& column = *columns[i];
    return column.name.empty() ? "column " + std::to_string(column.place + 1) : quote(column.name);
  });
}

Survey::Survey(const Table& whole, Source& list) : table{whole}, source{list}, rows(whole.size()) {
  list.is_table = true;
  std::iota(rows.begin(), rows.end(), 0);
  Lines headings;
  if (table.headings) {
    headings.assign(table.headings->begin(), table.headings->end());
  } else if (const auto header = find_header(*this)) {
    for (std::size_t i = 0; i <= *header; ++i) {
      std::string text;
      for (const std::string_view cell : headings = table.row(i))
        text.append(text.empty() || cell.empty() ? "" : ", ") += cell;
      source.note("Took " + quote(text) + (i < *header ? " for a title." : " for a header."));
    }
    // Files that were joined have copies of it.
    std::erase_if(rows, [&](std::size_t row) {
      return row <= *header || (headings.size() > 1 && table.cell(row, 0) == headings[0] &&
                                table.row(row) == headings);
    });
  }
  if (ends_with_totals(*this)) {
    rows.pop_back();
    source.note("Left out a row of totals.");
  }
  columns = sample_columns(table, rows);
  while (columns.size() < std::max<std::size_t>(headings.size(), 1))
    columns.push_back({columns.size()});
  for (std::size_t place = 0; place < headings.size(); ++place) {
    columns[place].name = headings[place];
    columns[place].heading = classify_heading(headings[place]);
  }
}

Columns Survey::all() const {
  Columns every;
  for (const Column& column : columns) every.push_back(&column);
  return every;
}

const Column* Survey::find(const std::string& value, const std::string& option) const {
  const Columns found = those(all(), [&](auto& c) {
    return names_heading(value, c.name) || value == std::to_string(c.place + 1);
  });
  if (!found.empty()) return found[0];
  const std::string fact = "there is no column " + quote(value) + ", only " + name_columns(all());
  throw MissingColumn{source.message(fact, "Give " + option + " one of those"),
                      option == "--column", true};
}

Columns Survey::choose_words(const Columns& among) const {
  const bool any = source.alphabet() == Alphabet::any;
  const std::string& value = source.format.column;
  if (!value.empty() && value != "all") return {find(value, "--column")};
  const Columns filled = those(among, [](auto& c) { return !c.cells.empty(); });
  Columns found = filled.empty() ? Columns{among[0]} : filled;
  if (!any || value.empty()) prefer(found, [](auto& c) { return !c.is_numeric; });
  if (value == "all" || filled.empty()) return found;
  Columns named = those(among, [&](auto& c) {
    return c.heading == Heading::word && (!c.cells.empty() || table.delimiter != ' ') &&
           (any || !c.is_numeric);
  });
  if (named.size() == 1) return named;

  // The first column of a vocabulary may be full of phrases. Others that are hold definitions.
  const Column* const first = found[0];
  const auto is_entry = [any](std::string_view cell) {
    return any ? !has_any(cell, " ") : is_wordy(cell);
  };
  found = those(found, [&](auto& c) {
    return share(c.cells, is_entry) >= (&c == first || names_words(c.heading) ? 0.1 : 0.5);
  });
  if (found.empty()) return {first};
  const Columns wordy = found;
  static const Regex of_the_ipa{"ˈ|ˌ|ː|ɪ|ʊ|ʃ|ʒ|ɹ|ɑ|ʌ|ɜ|ɐ|ʁ|ɾ|ɡ"};
  prefer(found, [](auto& c) { return c.heading == Heading::word; });
  prefer(found, [](auto& c) { return names_words(c.heading); });
  prefer(found, [](auto& c) { return c.heading <= Heading::language; });
  prefer(found, [](auto& c) { return !c.has_labels; });
  prefer(found, [](auto& c) {
    return share(c.cells, [](auto cell) { return bool{of_the_ipa.find(cell)}; }) < 0.25;
  });
  const bool are_alike = found == wordy;
  const std::size_t fullest =
      std::ranges::max(found, {}, [](auto* c) { return c->cells.size(); })->cells.size();
  prefer(found, [&](auto& c) { return 10 * c.cells.size() >= fullest; });

  const Column& best = *found[0];
  if (best.has_labels && !names_words(best.heading) && source.entries.verbatim == nullptr &&
      (best.heading == Heading::attribute || rows.size() >= 8)) {
    source.ambiguous(name_columns({&best}) + " holds labels, and no other column holds words",
                     "--column" + source.pattern_advice());
  }
  if (found.size() == 1) return found;
  // The longest lines of a ragged list may end in anything.
  const auto is_dense = [&](auto& c) {
    return 2 * c.cells.size() >= fullest && c.cells.size() > 1;
  };
  if (are_alike && those(filled, is_dense) == those(wordy, is_dense) && is_one_list(*this, wordy))
    return filled;
  source.ambiguous(
      name_columns(found) + " could each be the words",
      std::string{"--column, or read them all with --column all"} +
          (table.delimiter == ' ' ? ". If they are phrases, --layout lines skips them" : ""));
}

}  // namespace ladder::lists
