#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

inline constexpr std::size_t max_nesting = 64;
inline constexpr std::size_t max_values = 25'000'000;

/// The values of JSON or of source code, flat, in the order of the text. A value is its number.
/// Sets and tuples are arrays. An object's children are keys and values by turns.
struct Document {
  enum class Kind : std::uint8_t { string, bare, array, object };

  struct Node {
    Kind kind;
    std::uint32_t start;  ///< Of its text.
    std::uint32_t size;
    std::uint32_t end;  ///< The first value that is not inside it.
  };

  /// The first is an array of the top-level values or, for source code, an object of its variables.
  std::deque<Node> nodes;
  std::string texts;

  [[nodiscard]] Kind kind(std::size_t value) const { return nodes[value].kind; }
  [[nodiscard]] bool is_container(std::size_t value) const { return kind(value) >= Kind::array; }
  [[nodiscard]] std::string_view text(std::size_t value) const {
    return std::string_view{texts}.substr(nodes[value].start, nodes[value].size);
  }

  template <class Visit>
  void for_each_item(std::size_t array, const Visit& visit) const {
    for (std::size_t item = array + 1; item < nodes[array].end; item = nodes[item].end) visit(item);
  }

  /// Calls `visit` with each key's text and its value.
  template <class Visit>
  void for_each_member(std::size_t object, const Visit& visit) const {
    for (std::size_t key = object + 1; key < nodes[object].end; key = nodes[key + 1].end) {
      visit(text(key), key + 1);
    }
  }
};

/// Throws Error: bad_list for text that is malformed, and limit past the sizes above.
Document parse_document(std::string_view text, const Source& source);

}  // namespace ladder::lists
