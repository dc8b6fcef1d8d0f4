#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "query/index/index_data.hpp"

namespace ladder {

/// Table walks that advance together.
///
/// A walk on its own spends its time waiting: for its row to come from memory, and after the branch
/// that is mispredicted at every step. Here each walk of a squad tries eight neighbors a round
/// without branching, while the rows of the next squad are fetched. It holds one thread's buffers.
class WalkGroup {
 public:
  explicit WalkGroup(const IndexData& index) : index_{index} {}

  void clear() { walks_.clear(); }

  /// Adds a walk between two different words, in a component that has a table. Throws Error
  /// (damaged_index).
  void add(const Place& place, WordId from, WordId to) {
    walks_.push_back({index_.tables().row(place, to), place.first, place.size - 1, from, to});
  }

  void run();

  /// After run(): the words after the first of the nth walk's ladder. Empty if it did not arrive
  /// within `rounds`, which leaves the rare, very long walk to walk().
  [[nodiscard]] std::span<const WordId> steps(std::size_t nth) const {
    const WordId* const start = &steps_[nth * rounds];
    const WordId* const end = walks_[nth].out;
    return {start, end != start && end[-1] == walks_[nth].to ? end : start};
  }

  struct Walk {
    const std::uint64_t* row;
    WordId first;  ///< Of the component.
    std::uint32_t last_column;
    WordId from;
    WordId to;
    std::uint32_t edge = 0;    ///< The next to try.
    std::uint32_t wanted = 0;  ///< The residue of a closer word.
    WordId* out = nullptr;
  };

  static constexpr std::size_t rounds = 80;

 private:
  const IndexData& index_;
  std::vector<Walk> walks_;
  std::vector<WordId> steps_;
};

}  // namespace ladder
