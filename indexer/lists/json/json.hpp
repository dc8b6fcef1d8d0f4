#pragma once

// JSON, JSON Lines, and the collections in source code.

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

/// The values of some JSON, flat, in the order of the text. The first is an array of the others.
struct Document {
  enum class Kind : std::uint8_t { string, bare, array, object };

  struct Node {
    Kind kind;
    std::uint32_t key;   ///< Where its key begins in `texts`,
    std::uint32_t text;  ///< and its text,
    std::uint32_t stop;  ///< and where that ends.
    std::uint32_t end;   ///< The first node that is not inside it.
  };

  std::deque<Node> nodes;
  std::string texts;
  bool has_variables = false;  ///< It was a program, and is now one object of them.
};

/// A value of a Document, which must outlive it.
class Value {
 public:
  explicit Value(const Document& document, std::size_t at = 0) : document_{&document}, at_{at} {}

  [[nodiscard]] bool is(Document::Kind kind) const { return node().kind == kind; }
  [[nodiscard]] bool is_container() const { return node().kind >= Document::Kind::array; }
  [[nodiscard]] std::string_view key() const { return part(node().key, node().text); }
  [[nodiscard]] std::string_view text() const { return part(node().text, node().stop); }
  /// The number of values inside it, at any depth.
  [[nodiscard]] std::size_t size() const { return node().end - at_ - 1; }
  /// The nth of those. The first is its first item.
  Value operator[](std::size_t n) const { return Value{*document_, at_ + 1 + n}; }
  /// An array's items, or an object's members.
  [[nodiscard]] std::vector<Value> items() const;

  bool operator==(const Value&) const = default;

 private:
  [[nodiscard]] const Document::Node& node() const { return document_->nodes[at_]; }
  [[nodiscard]] std::string_view part(std::size_t start, std::size_t stop) const {
    return std::string_view{document_->texts}.substr(start, stop - start);
  }

  const Document* document_;
  std::size_t at_;
};

using Values = std::vector<Value>;

inline void check_nesting(std::size_t depth, const Source& source) {
  if (depth > 64) source.pass_limit("is nested more than 64 deep");
}

struct Translation {
  std::string json;
  bool has_variables;
};

/// The collections in source code, or in JSON that is typed loosely, as standard JSON.
Translation translate_to_json(std::string_view text, const Source& source);

/// Parses JSON, JSON Lines or source code. Throws Error: bad_list if it is malformed, or limit.
Document parse_document(std::string_view text, const Source& source);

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
