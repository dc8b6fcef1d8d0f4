#pragma once

// JSON, JSON Lines, and the literals in source code, as Jansson's values.

#include <jansson.h>

#include <cstddef>
#include <memory>
#include <new>
#include <set>
#include <string>
#include <string_view>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

inline constexpr std::size_t max_json_values = 25'000'000;
inline constexpr std::size_t max_json_depth = 64;

using Json = std::shared_ptr<json_t>;

/// Takes over a new value.
inline Json own(json_t* value) {
  if (value == nullptr) throw std::bad_alloc{};
  return {value, json_decref};
}

/// The number of values inside one, at any depth. Throws Error (limit) if that is too deep.
std::size_t count_values(json_t* value, const Source& source, std::size_t depth = 1);

struct Document {
  Json root;  ///< An array of the text's values; for a program, an object of its variables.
  /// The variables that a program filters or computes with, whose literals may not be its words.
  std::set<std::string, std::less<>> computed{};
};

/// Finds the literals in a program, or in JSON that is typed loosely. Nothing is run.
Document parse_source_code(std::string_view text, const Source& source);

}  // namespace ladder::lists
