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
      : graph_{&index.graph()}, first_{place.first}, goal_{goal} {
    if (const HopTables* const hops = need == Need::first ? index.hops_if_due() : nullptr) {
      hops_ = hops->steps();
      hop_row_ = hops->row(place, goal);
    }
    if (hop_row_) {
      fetch(hops_.address(*hop_row_, first_), hops_.address(*hop_row_, first_ + place.size));
    } else {
      row_ = index.tables().row(place, goal);
      fetch(reinterpret_cast<const char*>(row_),
            reinterpret_cast<const char*>(row_ + layout::row_cells(place.size)));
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
  /// Prefetches a whole row at once, or a walk would wait for a piece of it at every step.
  static void fetch(const char* row, const char* end) {
    constexpr std::ptrdiff_t cell = sizeof *row_;
    if (end - row > cell * std::ptrdiff_t{DistanceTables::longest_prefetched_row}) return;
    for (std::ptrdiff_t byte = 0; byte < end - row;
         byte += cell * std::ptrdiff_t{DistanceTables::cells_a_line}) {
      __builtin_prefetch(row + byte);
    }
  }

  const Graph* graph_;
  HopTables::Steps hops_{};
  std::optional<HopTables::Row> hop_row_;
  const std::uint64_t* row_ = nullptr;
  WordId first_;
  WordId goal_;
};

}  // namespace ladder
