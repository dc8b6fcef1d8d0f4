#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/words/letters.hpp"
#include "query/index/index_data.hpp"

namespace ladder {

/// Finds the neighbors of a word that has no place in the graph, by trying each move on it.
/// It holds one thread's buffers.
class OutsideNeighbors {
 public:
  explicit OutsideNeighbors(const IndexData& index) : index_{index} {}

  /// The dictionary words one step from a normalized word, alphabetically.
  /// Valid until the next call.
  std::span<const WordId> of(std::string_view word);

 private:
  void try_edit(std::size_t place, std::size_t dropped, std::span<const Letter> replacements);
  void try_anagrams();
  void keep_if_neighbor(WordId id);

  const IndexData& index_;
  Letters alphabet_, letters_, other_letters_;
  std::string before_, after_, candidate_;
  std::vector<WordId> found_;
};

}  // namespace ladder
