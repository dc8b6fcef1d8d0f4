#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "query/index/index_data.hpp"
#include "query/search/engines/label_engine.hpp"

namespace ladder {

/// The search for the first ladder of one pair, in a WalkGroup. It fills five cache lines.
struct alignas(64) Walk {
  static constexpr std::uint32_t most_steps = 64;

  HopRow row;  ///< Without next hops, its cells are the goal's row of the distance table.
  Component component;
  WordId goal;
  std::uint32_t steps;  ///< 0 if it gave up, as after most_steps. The caller then uses walk().
  std::array<std::uint16_t, 4> nodes;        ///< With next hops: the last four nodes, in order.
  std::array<WordId, most_steps + 1> words;  ///< Items past the goal are 0 or stale ids.
  std::uint32_t edge;                        ///< With distances: the next edge to try.
  std::uint32_t wanted;                      ///< With distances: the residue of a closer word.

  [[nodiscard]] std::span<const WordId> after_start() const { return {&words[1], steps}; }
};

/// Runs many walks through tables or labels at once. It holds one thread's buffers.
///
/// A walk on its own spends its time waiting: for memory, and after the branch that is mispredicted
/// at every step. Here the walks are interleaved, and each prefetches what it needs next.
class WalkGroup {
 public:
  static constexpr std::size_t capacity = 256;

  explicit WalkGroup(const IndexData& index) : index_{index} {}

  /// Empties it, and makes room for that many walks, up to `capacity`.
  void reset(std::size_t walks);

  /// Adds a walk between two different words of a component that has a table or labels.
  /// Throws Error (damaged_index).
  [[gnu::always_inline]] const Walk& add(const Place& place, WordId from, WordId to) {
    Walk& walk = walks_[size_++];
    walk.goal = to;
    walk.steps = 0;
    walk.words[0] = from;
    walk.component = place;
    const Tables& tables = index_.tables();
    if (const auto row = tables.should_use_hops() ? tables.hop_row(place, to) : std::nullopt) {
      walk.row = *row;
      row->prefetch(walk.nodes.back() = static_cast<std::uint16_t>(from - place.first));
      return *by_hops_.emplace_back(&walk);
    }
    if (place.has_table()) walk.row.cells = tables.distance_row(place, to);
    return *(place.has_table() ? by_distances_ : by_labels_).emplace_back(&walk);
  }

  /// Sets each walk's steps and, if asked, its words. Throws Error (damaged_index).
  void run(bool with_words);

  [[nodiscard]] std::span<const Walk> walks() const { return {walks_.data(), size_}; }

 private:
  void walk_by_labels();
  void aim_by_labels(LabelEngine& engine, std::size_t nth) const;

  const IndexData& index_;
  std::vector<Walk> walks_;
  std::size_t size_ = 0;
  std::vector<Walk*> by_hops_, by_distances_, by_labels_;
  std::vector<LabelEngine> engines_;
};

}  // namespace ladder
