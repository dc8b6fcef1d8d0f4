#pragma once

#include <span>
#include <vector>

#include "query/index/neighbor_finder.hpp"
#include "query/search/engines/bidirectional_search.hpp"
#include "query/search/engines/layer_graph.hpp"

namespace ladder {

/// Finds the shortest ladders between two different words, with whichever Engine suits them.
/// It holds one thread's buffers.
///
/// The engines know only the dictionary. An unlisted end enters it by any of its neighbors, which
/// may lie in several components.
class LegSolver {
 public:
  /// Both must outlive it.
  LegSolver(const IndexData& index, const WordFilter& filter) : index_{index}, filter_{filter} {}

  /// Appends the alphabetically first of the shortest ladders, if there is one.
  bool append_first(const AnyWord& from, const AnyWord& to, Path& path);

  /// Takes `layers`, which end at `from`, on to `to`, if a ladder does.
  bool extend(const AnyWord& from, const AnyWord& to, LayerGraph& layers);

  /// Valid until the next call.
  std::span<const WordId> neighbors(const AnyWord& end) { return neighbors_.of(end); }

 private:
  template <class Use>
  bool with_engine(const AnyWord& from, const AnyWord& to, Need need, Use use);
  [[nodiscard]] bool adjacent_outside(const AnyWord& from, const AnyWord& to) const;
  void list_entries(const AnyWord& end, std::vector<WordId>& entries);
  bool find_entries(const AnyWord& from, const AnyWord& to);

  const IndexData& index_;
  const WordFilter& filter_;
  BidirectionalSearch search_{index_.graph()};
  NeighborFinder neighbors_{index_};
  std::vector<WordId> sources_, targets_;  // Where the ends enter the components that they share.
  Component range_;                        // Takes in those components.
};

}  // namespace ladder
