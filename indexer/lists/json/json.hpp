#pragma once

// JSON, JSON Lines, and the arrays of JavaScript, Python and Ruby source.

#include <string_view>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

/// Whether the text begins with an array or an object, or soon assigns one to a variable.
bool looks_like_json(std::string_view text);

/// Whether the text begins with a call around a collection, such as "new Set([" or "Counter({".
bool starts_with_call(std::string_view text);

/// Finds the collection that holds the words, and hands them to the collector.
void read_json(std::string_view text, const Source& source);

}  // namespace ladder::lists
