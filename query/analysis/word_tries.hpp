#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <ladder/rules.hpp>

#include "query/index/index_data.hpp"

namespace ladder {

/// A dictionary as one trie for each length of word. It is immutable, and refers to the index.
class WordTries {
 public:
  /// A letter's number, below alphabet_size().
  using Code = std::uint32_t;

  /// A trie is its nodes in depth-first order.
  struct Node {
    Code letter : 24;
    std::uint32_t depth : 8;  ///< From 1.
    /// At a word's last letter, its id. Elsewhere, the position just past the node's subtree.
    std::uint32_t link;
  };

  /// `ids` are in alphabetical order, so that prefixes are shared.
  WordTries(const IndexData& index, std::vector<WordId> ids);

  [[nodiscard]] const Lettering& lettering() const { return *lettering_; }
  [[nodiscard]] std::span<const Node> trie(std::size_t letters) const { return tries_[letters]; }
  [[nodiscard]] std::size_t alphabet_size() const { return first_long_code + long_codes_.size(); }

  /// Every letter that no word has gets one and the same code.
  [[nodiscard]] Code code_of(Letter letter) const;

  /// How many words have exactly these letters: more than one only if they are homophones.
  [[nodiscard]] std::uint32_t count(std::span<const Code> codes) const;

 private:
  static constexpr Code unknown_code = 256;  // A letter of one byte is its own code.
  static constexpr Code first_long_code = 257;

  Code learn(Letter letter);

  const Lettering* lettering_;
  std::unordered_map<Letter, Code> long_codes_;
  std::vector<std::vector<Node>> tries_{max_letters + 1};
};

}  // namespace ladder
