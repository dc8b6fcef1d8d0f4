#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "indexer/lists/json/document.hpp"
#include "indexer/lists/source.hpp"

namespace ladder::lists {

struct Member {
  std::string_view key;
  std::size_t value;
};

/// Where in a document the words are.
struct Collections {
  std::vector<std::size_t> values;  ///< One array or object, or several that are read together.
  std::string path;                 ///< The keys that lead there, in quotes; empty at the top.
  bool used_column = false;         ///< --column chose them, and so names no column inside them.
  /// Their frequencies, where those are a collection of their own beside the words.
  std::optional<Member> counts;
};

/// Goes down through the objects that only wrap the words. Throws Error (bad_list) where it could
/// go more than one way.
Collections find_collections(const Document& document, const Source& source);

}  // namespace ladder::lists
