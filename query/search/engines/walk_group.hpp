#pragma once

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
/// asks for the one after it. The others go in squads, where each tries eight neighbors a round
/// without branching, while the rows of the next squad are fetched. It holds one thread's buffers.
class WalkGroup {
 public:
  explicit WalkGroup(const IndexData& index) : index_{index} {}

  static constexpr std::size_t capacity = 256;

  /// Comes before the first walk too.
  void clear();

  /// Adds a walk between two different words of a component that has a table, up to `capacity` of
  /// them. Throws Error (damaged_index).
  void add(const Place& place, WordId from, WordId to) {
    if (const std::optional<HopTables::Row> row = index_.hops().row(place, to)) {
      index_.hops().steps().fetch(*row, from);
      hoppers_[hopping_++] = {size_, from};
      aims_[size_++] = {*row, to, 0};
    } else {
      walks_.push_back(
          {index_.tables().row(place, to), place.first, place.size - 1, from, to, size_++});
    }
  }

  void run();

  /// After run(): the words after the first of the nth walk's ladder. Empty if it did not arrive
  /// within `rounds`, which leaves the rare, very long walk to walk().
  [[nodiscard]] std::span<const WordId> steps(std::size_t nth) const {
    return {&steps_[nth * rounds], aims_[nth].length};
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

  static constexpr std::size_t rounds = 80;

 private:
  /// What stays in place of the nth walk, while the hoppers that are still on their way close up.
  struct Aim {
    HopTables::Row row;
    WordId to;
    std::uint32_t length;
  };
  struct Hopper {
    std::uint32_t nth;
    WordId word;
  };

  void run_hoppers();

  const IndexData& index_;
  std::uint32_t size_ = 0;
  std::size_t hopping_ = 0;
  std::vector<Hopper> hoppers_;
  std::vector<Walk> walks_;
  std::vector<WordId> steps_;
  std::vector<Aim> aims_;
};

}  // namespace ladder
