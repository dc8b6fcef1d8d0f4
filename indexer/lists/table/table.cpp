#include "indexer/lists/table/table.hpp"

#include <algorithm>

#include "common/words/quote.hpp"
#include "indexer/lists/table/survey.hpp"

namespace ladder::lists {
namespace {

void add_row(Row row, const Places& words, std::optional<double> frequency, const Source& source) {
  if (words.size() == 1 && cell_at(row, words[0]).empty()) {
    return source.entries.skip(SkipReason::no_word,
                               *std::ranges::find_if_not(row, &std::string_view::empty));
  }
  for (std::size_t i = 0; i < words.size() && words[i] < row.size(); ++i)
    source.entries.add(row[words[i]], frequency);
}

}  // namespace

SurveyedTable::SurveyedTable(const Table& table, const Source& source)
    : table_{table}, source_{source}, header_{find_header(table, source)} {
  const std::vector<std::string>& headings = header_.headings;
  survey = survey_table([this](const RowVisitor& visit) { visit_data(visit); });
  survey.columns.resize(std::max({survey.columns.size(), headings.size(), std::size_t{1}}));
  for (std::size_t place = 0; place < headings.size(); ++place) {
    survey.columns[place].name = headings[place];
    survey.columns[place].heading = classify_heading(headings[place]);
  }
}

/// The rows below the header, without the copies of it that joined files have.
void SurveyedTable::visit_data(const RowVisitor& visit) const {
  std::size_t seen = 0;
  table_.rows([&](Row row) {
    if (seen++ < header_.rows) return true;
    const bool repeated =
        header_.rows > 0 && row.size() > 1 && std::ranges::equal(row, header_.headings);
    return repeated || visit(row);
  });
}

void SurveyedTable::read(const Places& words,
                         const std::function<void(Row, std::optional<double>)>& add) const {
  const auto column = choose_frequency_column(survey, words, table_.delimiter, source_);
  source_.report.layout = table_.kind + ", with words in " +
                          (words.size() > 1 ? "all of them" : name_columns(survey, words));
  if (column) {
    source_.report.layout += " and frequencies in " + name_columns(survey, {column->place});
    source_.entries.merge_by(merge_for(survey.columns[column->place].name));
  }
  if (survey.totals_row) source_.note("Left out a row of totals.");

  std::size_t number = 0;
  std::size_t unreadable = 0;
  std::string example;
  visit_data([&](Row row) {
    if (number++ == survey.totals_row) return true;
    const std::string_view cell = column ? cell_at(row, column->place) : "";
    std::optional<double> frequency = read_number(cell).with(column ? column->decimal_mark : '.');
    if (frequency < 0) frequency.reset();
    if (!frequency && !is_missing(cell) && unreadable++ == 0) example = quote(cell);
    add(row, frequency);
    return true;
  });
  if (unreadable == 0) return;
  source_.warn("found no frequency in " + counted(unreadable, "cell") + ", such as " + example +
               ". Those words were kept, and rank last.");
}

void read_table(const Table& table, const Source& source) {
  const SurveyedTable surveyed{table, source};
  const Places words = choose_word_columns(surveyed.survey, table.delimiter, source);
  surveyed.read(words, [&](Row row, std::optional<double> frequency) {
    add_row(row, words, frequency, source);
  });
}

}  // namespace ladder::lists
