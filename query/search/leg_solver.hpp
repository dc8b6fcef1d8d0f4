#pragma once

#include <cstdint>
#include <vector>

#include "query/index/neighbor_finder.hpp"
#include "query/search/engines/bidirectional_search.hpp"
#include "query/search/engines/cheapest_search.hpp"
#include "query/search/engines/label_engine.hpp"
#include "query/search/engines/layer_graph.hpp"
#include "query/search/engines/nearest_goals.hpp"

namespace ladder {

/// Finds the best ladders between two different words, with whichever Engine suits them: the
/// shortest, or the shortest of the cheapest. It holds one thread's buffers.
///
/// The engines know only the dictionary. An unlisted end enters it by any of its neighbors, which
/// may lie in several components.
class LegSolver {
 public:
  /// All three must outlive it. It follows changes to the last two.
  LegSolver(const IndexData& index, const WordFilter& filter, const Cost& cost)
      : index_{index}, filter_{filter}, cost_{cost} {}

  /// Appends the alphabetically first of the ladders, if there is one.
  bool append_first(const AnyWord& from, const AnyWord& to, Path& path);

  /// The steps of each ladder; 0 if there is none.
  std::uint32_t steps(const AnyWord& from, const AnyWord& to);

  /// Appends the words that can come second, alphabetically. False if there is no ladder.
  bool append_seconds(const AnyWord& from, const AnyWord& to, std::vector<WordId>& words);

  /// Takes `layers`, which end at `from`, on to `to`, if a ladder does.
  bool extend(const AnyWord& from, const AnyWord& to, LayerGraph& layers);

 private:
  enum class Outcome { no_ladder, one_step, used };

  template <class Use>
  Outcome with_engine(const AnyWord& from, const AnyWord& to, Need need, bool may_fail, Use use);
  template <class Make, class Use>
  bool use_each_goal(const Place& place, Make make, Use use);
  void list_entries(const AnyWord& end, std::vector<WordId>& entries);
  bool find_entries(const AnyWord& from, const AnyWord& to);

  const IndexData& index_;
  const WordFilter& filter_;
  const Cost& cost_;
  BidirectionalSearch search_{index_.graph()};
  CheapestSearch cheapest_{index_};
  NeighborFinder neighbors_{index_};
  std::vector<WordId> sources_, targets_;  // Where the ends enter the components that they share.
  Component range_;                        // Takes in those components.
  NearestGoalsBuffers buffers_;
  LabelBufferPool label_buffers_;
};

}  // namespace ladder
