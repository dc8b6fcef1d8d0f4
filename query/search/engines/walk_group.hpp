#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "query/index/index_data.hpp"

namespace ladder {

/// Table walks that advance together.
///
/// A walk on its own spends its time waiting: for its row to come from memory, and after the branch
/// that is mispredicted at every step. Here every walk that has next hops takes one a round, and
/// prefetches the one after it. The others go in blocks, where each tries eight neighbors a round
/// without branching, while the rows of the next block are fetched. It holds one thread's buffers.
class WalkGroup {
 public:
  explicit WalkGroup(const IndexData& index) : index_{index} {}

  static constexpr std::size_t capacity = 256;

  /// Comes before the first walk too.
  void clear();

  /// Adds a walk between two different words of a component that has a table, up to `capacity` of
  /// them. Throws Error (damaged_index).
  void add(const Place& place, WordId from, WordId to) {
    Trail& trail = trails_[size_++];
    trail.to = to;
    trail.words[0] = from;
    const HopTables* const hops = index_.hops_if_due();
    if (const std::optional<HopTables::Row> row = hops ? hops->row(place, to) : std::nullopt) {
      hops->steps().fetch(*row, from);
      trail.row = *row;
      by_hops_[by_hops_count_++] = &trail;
    } else {
      walks_.push_back(
          {index_.tables().row(place, to), place.first, place.size - 1, from, to, size_ - 1});
    }
  }

  void run();

  /// After run(): the words after the first of the nth walk's ladder. Empty if it did not arrive
  /// within `rounds`, which leaves the rare, very long walk to walk().
  [[nodiscard]] std::span<const WordId> steps(std::size_t nth) const {
    return {&trails_[nth].words[1], trails_[nth].steps};
  }

  struct Walk {
    const std::uint64_t* row;
    WordId first;  ///< Of the component.
    std::uint32_t last_column;
    WordId from;
    WordId to;
    std::uint32_t nth;
    std::uint32_t edge = 0;    ///< The next to try.
    std::uint32_t wanted = 0;  ///< The residue of a closer word.
    WordId* out = nullptr;
  };

  static constexpr std::size_t rounds = 75;

 private:
  /// Five cache lines, of which most walks touch only the first.
  struct alignas(64) Trail {
    HopTables::Row row;
    WordId to;
    std::uint32_t steps;
    std::array<WordId, rounds + 1> words;
  };

  void run_by_hops();

  const IndexData& index_;
  std::uint32_t size_ = 0;
  std::size_t by_hops_count_ = 0;
  std::vector<Trail> trails_;
  std::vector<Trail*> by_hops_;  // Those that have next hops, and are still on their way.
  std::vector<Walk> walks_;
};

}  // namespace ladder
