#pragma once

#include <string_view>

#include <ladder/word_list.hpp>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

/// Reads a pronouncing dictionary into `words`, which is where the source's entries go. Each word
/// gets its first pronunciation.
void read_sounds(std::string_view text, const Source& source, WordList& words);

}  // namespace ladder::lists
