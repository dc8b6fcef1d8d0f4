#pragma once

#include <cstdint>

#include "query/index/index_data.hpp"

namespace ladder {

/// The Engine whose search was done ahead of time.
///
/// A word's neighbors are one step closer to the goal, as far, or one step further. So their
/// distances modulo 3, which the goal's row holds, tell which are closer.
class TableEngine {
 public:
  /// `place` is the goal's component, and has a table. Throws Error (damaged_index).
  TableEngine(const IndexData& index, const Place& place, WordId goal)
      : row_{index.tables().row(place, goal)}, first_{place.first}, goal_{goal} {
    // Asks for the whole row at once, or a walk would wait for a piece of it at every step.
    const std::uint64_t cells = layout::row_cells(place.size);
    if (cells > DistanceTables::longest_prefetched_row) return;
    for (std::uint64_t cell = 0; cell < cells; cell += DistanceTables::cells_a_line) {
      __builtin_prefetch(row_ + cell);
    }
  }

  [[nodiscard]] bool is_goal(WordId word) const { return word == goal_; }

  [[nodiscard]] auto closer_than(WordId word) const {
    const unsigned wanted = layout::closer(layout::residue(row_, word - first_));
    return [wanted, row = row_, first = first_](WordId neighbor) {
      return layout::residue(row, neighbor - first) == wanted;
    };
  }

 private:
  const std::uint64_t* row_;
  WordId first_;
  WordId goal_;
};

}  // namespace ladder
