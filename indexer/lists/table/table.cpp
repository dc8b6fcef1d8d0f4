#include "indexer/lists/table/table.hpp"

#include <algorithm>
#include <cstdint>

#include "common/words/quote.hpp"
#include "indexer/lists/table/columns.hpp"
#include "indexer/lists/table/header.hpp"

namespace ladder::lists {
namespace {

/// The rows below the header, without the copies of it that joined files have.
Rows data_rows(const Table& table, const Header& header) {
  return [&table, &header](const RowVisitor& visit) {
    std::size_t seen = 0;
    table.rows([&](Row row) {
      if (seen++ < header.rows) return true;
      const bool repeated =
          header.rows > 0 && row.size() > 1 &&
          std::equal(row.begin(), row.end(), header.headings.begin(), header.headings.end());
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

/// Reads a column of frequencies, and remembers the cells that were none.
class Frequencies {
 public:
  explicit Frequencies(std::optional<FrequencyColumn> column) : column_{column} {}

  std::optional<double> of(Row row) {
    if (!column_) return std::nullopt;
    const std::string_view cell = cell_at(row, column_->place);
    const std::optional<double> value = read_number(cell).with(column_->decimal_mark);
    if (value && *value >= 0) return value;
    if (!is_missing(cell) && unreadable_++ == 0) example_ = quote(cell);
    return std::nullopt;
  }

  void report(const Source& source) const {
    if (unreadable_ == 0) return;
    source.warn("found no frequency in " + counted(unreadable_, "cell") + ", such as " + example_ +
                ". Those words were kept, and rank last.");
  }

 private:
  std::optional<FrequencyColumn> column_;
  std::uint64_t unreadable_ = 0;
  std::string example_;
};

void add_row(Row row, const Places& words, std::optional<double> frequency, const Source& source) {
  bool has_word = false;
  for (const std::size_t place : words) {
    if (place >= row.size()) break;
    has_word = has_word || !row[place].empty();
    source.entries.add(row[place], frequency);
  }
  if (has_word) return;
  const auto filled = std::find_if(row.begin(), row.end(), [](auto cell) { return !cell.empty(); });
  if (filled != row.end()) source.entries.skip(SkipReason::no_word, *filled);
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
  if (column)
    source.report.layout += " and frequencies in " + name_columns(survey, {column->place});
  if (survey.totals_row) source.note("Left out a row of totals.");

  Frequencies frequencies{column};
  std::size_t number = 0;
  rows([&](Row row) {
    if (number++ != survey.totals_row) add_row(row, words, frequencies.of(row), source);
    return true;
  });
  frequencies.report(source);
}

}  // namespace ladder::lists
