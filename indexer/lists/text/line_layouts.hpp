#pragma once

// The layouts that have no columns, and so no frequencies.

#include <string_view>

#include "indexer/lists/source.hpp"
#include "indexer/lists/text/census.hpp"

namespace ladder::lists {

void read_lines(Body body, const Source& source);

/// Splits at `delimiter` alone where there is one, so that phrases stay whole.
void read_words(const Body& body, char delimiter, const Source& source);

/// With `in_capitals`, a line that does not begin with a word in capitals is not an entry.
void read_definitions(const Body& body, bool in_capitals, const Source& source);

/// Whether the text has the comments and marks of the Stanford GraphBase, as in "aback*2,2,3".
bool looks_like_graphbase(std::string_view text, const Source& source);

void read_graphbase(std::string_view text, const Source& source);

}  // namespace ladder::lists
