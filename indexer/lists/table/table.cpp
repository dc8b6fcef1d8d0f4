#include "indexer/lists/table/table.hpp"

#include <algorithm>

#include "common/words/quote.hpp"
#include "indexer/lists/table/survey.hpp"

namespace ladder::lists {
namespace {

/// The rows below the header, without the copies of it that joined files have.
Rows data_rows(const Table& table, const Header& header) {
  return [&table, &header](const RowVisitor& visit) {
    std::size_t seen = 0;
    table.rows([&](Row row) {
      if (seen++ < header.rows) return true;
      const bool repeated =
          header.rows > 0 && row.size() > 1 && std::ranges::equal(row, header.headings);
      return repeated || visit(row);
    });
  };
}

Survey survey_with_headings(const Rows& rows, const Header& header) {
  Survey survey = survey_table(rows);
  survey.columns.resize(std::max({survey.columns.size(), header.headings.size(), std::size_t{1}}));
  for (std::size_t place = 0; place < header.headings.size(); ++place) {
    survey.columns[place].name = header.headings[place];
    survey.columns[place].heading = classify_heading(header.headings[place]);
  }
  return survey;
}

void add_row(Row row, const Places& words, std::optional<double> frequency, const Source& source) {
  if (words.size() == 1 && cell_at(row, words[0]).empty()) {
    return source.entries.skip(SkipReason::no_word,
                               *std::ranges::find_if_not(row, &std::string_view::empty));
  }
  for (std::size_t i = 0; i < words.size() && words[i] < row.size(); ++i)
    source.entries.add(row[words[i]], frequency);
}

}  // namespace

void read_table(const Table& table, const Source& source) {
  const Header header = find_header(table, source);
  const Rows rows = data_rows(table, header);
  const Survey survey = survey_with_headings(rows, header);
  const Places words = choose_word_columns(survey, table.delimiter, source);
  const auto column = choose_frequency_column(survey, words, table.delimiter, source);

  source.report.layout = table.kind + ", with words in " +
                         (words.size() > 1 ? "all of them" : name_columns(survey, words));
  if (column) {
    source.report.layout += " and frequencies in " + name_columns(survey, {column->place});
    source.entries.merge_by(merge_for(survey.columns[column->place].name));
  }
  if (survey.totals_row) source.note("Left out a row of totals.");

  std::size_t number = 0;
  std::size_t unreadable = 0;
  std::string example;
  rows([&](Row row) {
    if (number++ == survey.totals_row) return true;
    const std::string_view cell = column ? cell_at(row, column->place) : "";
    std::optional<double> frequency = read_number(cell).with(column ? column->decimal_mark : '.');
    if (frequency < 0) frequency.reset();
    if (!frequency && !is_missing(cell) && unreadable++ == 0) example = quote(cell);
    add_row(row, words, frequency, source);
    return true;
  });
  if (unreadable == 0) return;
  source.warn("found no frequency in " + counted(unreadable, "cell") + ", such as " + example +
              ". Those words were kept, and rank last.");
}

}  // namespace ladder::lists
