#pragma once

// A pronouncing dictionary is a table with one more column.

#include <optional>
#include <string>
#include <vector>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

struct PronouncedEntry {
  std::string word;    ///< Without any number such as "(2)".
  std::string sounds;  ///< One pronunciation or several, as they were written. It may be empty.
  std::optional<double> frequency;
};

/// Reads rows of a word and its sounds, parted by spaces or in columns. It may change the text.
std::vector<PronouncedEntry> read_pronounced_entries(std::string& text, const Source& given);

}  // namespace ladder::lists
