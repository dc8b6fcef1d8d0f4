#pragma once

// What each column of a table holds, from all its rows.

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
  /// The length of every wordy cell; 0 if they differ.
  std::size_t letters = 0;
  /// The hashes of the first few hundred distinct cells.
  std::unordered_set<std::uint64_t> distinct;
  Series numbers;

  void add(std::string_view cell, std::size_t row_word_letters);

  [[nodiscard]] bool is_numeric() const;
  [[nodiscard]] bool is_wordy() const { return wordy > 0 && 2 * wordy >= filled; }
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

}  // namespace ladder::lists
