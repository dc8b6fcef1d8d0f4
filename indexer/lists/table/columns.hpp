#pragma once

// Which columns of a table are the words, and which the frequencies.
// A choice that could go either way throws Error (bad_list), which names the option for it.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "indexer/lists/source.hpp"
#include "indexer/lists/table/survey.hpp"

namespace ladder::lists {

using Places = std::vector<std::size_t>;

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

}  // namespace ladder::lists
