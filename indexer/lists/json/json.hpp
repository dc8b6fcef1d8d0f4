#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

/// A value of JSON, or a literal of a program. An object keeps its members in order.
struct Value {
  enum Kind { string, bare, array, object } kind;
  std::string text{};  ///< Of a string or a number.
  std::string key{};   ///< Of a member of an object.
  std::vector<Value> items{};

  [[nodiscard]] bool is_container() const { return kind >= array; }
};

/// Throws Error (limit) if a value is nested too deep, or has too many before it.
void check_value(std::size_t depth, std::size_t count, const Source& source);

/// An array of the values in JSON that is typed loosely, or an object of a program's variables.
Value parse_source_code(std::string_view text, const Source& source);

}  // namespace ladder::lists
