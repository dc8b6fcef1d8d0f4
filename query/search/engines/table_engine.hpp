#pragma once

#include <cstdint>
#include <optional>

#include "query/index/index_data.hpp"
#include "query/search/engines/engine.hpp"

namespace ladder {

/// The Engine whose search was done ahead of time.
///
/// A word's neighbors are one step closer to the goal, as far, or one step further. So their
/// distances modulo 3, which the goal's row holds, tell which are closer. The first ladder needs
/// only the goal's next hops, where the index has them.
class TableEngine {
 public:
  /// `place` is the goal's component, and has a table. Only next() may be asked under Need::first.
  /// Throws Error (damaged_index).
  TableEngine(const IndexData& index, const Place& place, WordId goal, Need need)
      : graph_{&index.graph()}, hops_{index.tables().hops()}, first_{place.first}, goal_{goal} {
    if (need == Need::first) hop_row_ = index.tables().hop_row(place, goal);
    if (hop_row_) {
      prefetch_row(hops_.address(*hop_row_, first_), hops_.address(*hop_row_, first_ + place.size));
    } else {
      row_ = index.tables().distance_row(place, goal);
      prefetch_row(row_, row_ + layout::row_cells(place.size));
    }
  }

  [[nodiscard]] bool is_goal(WordId word) const { return word == goal_; }

  [[nodiscard]] auto closer_than(WordId word) const {
    const unsigned wanted = layout::closer(layout::residue(row_, word - first_));
    return [wanted, row = row_, first = first_](WordId neighbor) {
      return layout::residue(row, neighbor - first) == wanted;
    };
  }

  [[nodiscard]] WordId next(WordId word) const {
    return hop_row_ ? hops_.next(*hop_row_, word)
                    : first_neighbor(*graph_, word, closer_than(word));
  }

 private:
  const Graph* graph_;
  Tables::Hops hops_;
  std::optional<Tables::HopRow> hop_row_;
  const std::uint64_t* row_ = nullptr;
  WordId first_;
  WordId goal_;
};

}  // namespace ladder
