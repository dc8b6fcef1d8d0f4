#pragma once

#include <cstdint>
#include <optional>

#include "query/index/index_data.hpp"
#include "query/search/engines/engine.hpp"

namespace ladder {

/// The Engine that reads precomputed tables.
///
/// A neighbor's distance to the goal differs from a word's by at most 1. So the distances modulo 3,
/// which the goal's row holds, determine which neighbors are closer. The first ladder needs only
/// the goal's next hops, where the index has them.
class TableEngine {
 public:
  /// `place` is the goal's component, and has a table. Only next() may be called under Need::first.
  /// Throws Error (damaged_index).
  TableEngine(const IndexData& index, const Place& place, WordId goal, Need need)
      : graph_{&index.graph()}, first_{place.first}, size_{place.size}, goal_{goal} {
    if (need == Need::first && index.tables().should_use_hops()) {
      hops_ = index.tables().hop_row(place, goal);
    }
    if (hops_) {
      prefetch_row(hops_->cells, hops_->cells + layout::hop_row_cells(place.size));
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
    if (!hops_) return first_neighbor(*graph_, word, closer_than(word));
    std::uint32_t node = hops_->next(word - first_);
    while (node >= size_) node = hops_->next(node);
    return first_ + node;
  }

 private:
  const Graph* graph_;
  std::optional<HopRow> hops_;
  const std::uint64_t* row_ = nullptr;
  WordId first_;
  std::uint32_t size_;
  WordId goal_;
};

}  // namespace ladder
