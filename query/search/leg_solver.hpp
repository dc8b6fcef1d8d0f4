#pragma once

#include <optional>
#include <span>
#include <vector>

#include "query/index/outside_neighbors.hpp"
#include "query/search/bidirectional_search.hpp"
#include "query/search/end.hpp"

namespace ladder {

/// Finds the shortest ladders between two different words, with whichever engine suits them.
/// It holds one thread's buffers.
///
/// The engines know only the dictionary. An unlisted end enters it by any of its neighbors, which
/// may lie in several components.
class LegSolver {
 public:
  /// Both must outlive it.
  LegSolver(const IndexData& index, const WordFilter& filter)
      : index_{index}, filter_{filter}, search_{index}, outside_{index} {}

  /// Appends the alphabetically first of the shortest ladders, if there is one.
  bool append_first(const End& from, const End& to, Path& path);

  /// Empty if there is no ladder.
  Layers layers(const End& from, const End& to);

  /// The dictionary words one step from `end`, alphabetically. Valid until the next call.
  std::span<const WordId> neighbors(const End& end) {
    return end.listed() ? index_.graph().neighbors(end.id) : outside_.of(end.text);
  }

 private:
  [[nodiscard]] bool adjacent_outside(const End& from, const End& to) const;
  [[nodiscard]] std::optional<Place> table_to_walk() const;
  void list_entries(const End& end, std::vector<WordId>& entries);
  bool find_entries(const End& from, const End& to);
  [[nodiscard]] std::vector<WordId> shared_entries() const;
  bool append_first_between_entries(Path& path);

  const IndexData& index_;
  const WordFilter& filter_;
  BidirectionalSearch search_;
  OutsideNeighbors outside_;
  std::vector<WordId> sources_, targets_;  // Where the ends enter the components that they share.
  Component range_;                        // Takes in those components.
};

}  // namespace ladder
