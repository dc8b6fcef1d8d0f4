#pragma once

#include <string>

#include <ladder/word_list.hpp>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

/// Reads a pronouncing dictionary into `words`, which is where the source's entries go. Each word
/// gets its first pronunciation. It may change the text.
void read_sounds(std::string& text, const Source& source, WordList& words);

}  // namespace ladder::lists
