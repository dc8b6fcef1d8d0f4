#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "query/index/index_data.hpp"

namespace ladder {

/// Finds the neighbors of any word. For an unlisted word it tries each move, using the index's
/// GapTables once they are built, and until then every letter of the alphabet. It holds one
/// thread's buffers.
class NeighborFinder {
 public:
  explicit NeighborFinder(const IndexData& index) : index_{index} {}

  /// The dictionary words one step from `word`, alphabetically.
  /// Valid until the next call.
  std::span<const WordId> of(const AnyWord& word);

 private:
  void try_every_letter(std::ptrdiff_t length);
  void try_edited();
  void try_anagrams();

  const IndexData& index_;
  const WordTable* forms_ = nullptr;
  Letters alphabet_, letters_, edited_;
  std::string form_;
  std::vector<WordId> found_;
  CancelPoller poller_;
};

}  // namespace ladder
