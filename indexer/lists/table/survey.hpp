#pragma once

// What each column of a table holds, from all its rows, and what is decided from that.
// A choice that could go either way throws Error (bad_list), which names the option for it.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "indexer/lists/cells.hpp"
#include "indexer/lists/headings.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {

/// The numbers of one column. Where the decimal mark is in doubt, the larger reading is used.
struct Series {
  std::size_t count = 0;
  std::size_t negative = 0;
  std::size_t fractional = 0;
  std::size_t rises = 0;
  std::size_t falls = 0;
  std::size_t steps = 0;         ///< Rises by exactly one.
  std::size_t short_rises = 0;   ///< Rises by less than the size of the tie before them.
  std::size_t tied = 0;          ///< How many numbers in a row have been equal to the last.
  std::size_t word_lengths = 0;  ///< Numbers equal to the length of their row's first word.
  double least = 0;
  double most = 0;
  double last = 0;
  double sum_with_point = 0;
  double sum_with_comma = 0;

  std::size_t needs_point = 0;  ///< Numbers that only a decimal point explains.
  std::size_t needs_comma = 0;
  std::size_t in_doubt = 0;  ///< Numbers such as "1,234", which both marks explain.
  std::string first_in_doubt;
  double largest_plain = 0;  ///< Of the numbers that are only digits.

  void add(const Number& number, std::string_view cell);
};

struct Column {
  std::string name;  ///< Empty without a header.
  Heading heading = Heading::unknown;

  std::size_t filled = 0;
  std::size_t wordy = 0;
  std::size_t phrases = 0;
  std::size_t missing = 0;
  std::size_t capitalized = 0;
  std::size_t parts_of_speech = 0;
  std::size_t phonetic = 0;  ///< Cells with letters that only the IPA has.
  /// The length of every wordy cell; 0 if they differ.
  std::size_t letters = 0;
  /// The hashes of the first few hundred distinct cells.
  std::unordered_set<std::uint64_t> distinct;
  Series numbers;

  void add(std::string_view cell, std::size_t row_word_letters);

  [[nodiscard]] bool is_numeric() const;
  [[nodiscard]] bool is_wordy() const { return wordy > 0 && 2 * wordy >= filled; }
  [[nodiscard]] bool has_words() const { return is_wordy() && !has_few_values(); }
  /// Whether it holds labels, such as parts of speech.
  [[nodiscard]] bool has_few_values() const;
  [[nodiscard]] bool has_value(std::string_view cell) const;
};

struct Survey {
  std::vector<Column> columns;
  std::size_t rows = 0;
  bool rectangular = true;  ///< Every row ends at the same column.
  bool sorted = true;       ///< The wordy cells are in order, row by row.
  /// The row, counted from 0, that sums those above it. It is left out of the figures.
  std::optional<std::size_t> totals_row;
};

Survey survey_table(const Rows& rows);

struct Header {
  std::vector<std::string> headings;  ///< Empty if there is no header.
  std::size_t rows = 0;               ///< The header, and any titles above it.
};

/// Tells the header from the data by how it differs from the rows below, and by its names.
Header find_header(const Table& table, const Source& source);

using Places = std::vector<std::size_t>;

Places every_column(const Survey& survey);

/// The places whose columns pass `test`.
Places those(const Survey& survey, Places places, const std::function<bool(const Column&)>& test);

/// The columns' headings in quotes, or else their numbers, as in: "french" and column 2.
std::string name_columns(const Survey& survey, const Places& places);

/// The column that an option gives by its number or its heading.
std::size_t find_column(const Survey& survey, const std::string& value, const std::string& option,
                        const Source& source);

/// One column, or several whose cells are all words. Never none.
Places choose_word_columns(const Survey& survey, char delimiter, const Source& source);

struct FrequencyColumn {
  std::size_t place;
  char decimal_mark;
};

std::optional<FrequencyColumn> choose_frequency_column(const Survey& survey, const Places& words,
                                                       char delimiter, const Source& source);

/// A table whose header has been found, and whose columns have been surveyed. It refers to both of
/// its arguments.
class SurveyedTable {
 public:
  SurveyedTable(const Table& table, const Source& source);

  /// Finds the frequencies of the words in `words`, and visits each row of data with its own.
  void read(const Places& words, const std::function<void(Row, std::optional<double>)>& add) const;

  Survey survey;

 private:
  void visit_data(const RowVisitor& visit) const;

  const Table& table_;
  const Source& source_;
  Header header_;
};

}  // namespace ladder::lists
