#pragma once

// JSON, JSON Lines, and the collections in source code.

#include <optional>
#include <string>
#include <string_view>

#include "indexer/lists/json/document.hpp"

namespace ladder::lists {

/// Whether the text begins with an array or an object, or is a program that has one.
bool looks_like_json(std::string_view text, const Source& source);

/// Where in a document the words are.
struct Collections {
  Values values;             ///< One array or object, or several that are read together.
  std::string path;          ///< The keys that lead there, in quotes; empty at the top.
  bool used_column = false;  ///< --column chose them, and so names no column inside them.
  /// Their frequencies, where those are a collection of their own beside the words.
  std::optional<Value> counts;
};

/// Goes down through the objects that only wrap the words. Throws Error (bad_list) where it could
/// go more than one way.
Collections find_collections(const Document& document, const Source& source);

void read_json(std::string_view text, const Source& source);

}  // namespace ladder::lists
