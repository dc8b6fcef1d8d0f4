#pragma once

#include <cstddef>
#include <vector>

#include "query/index/neighbor_finder.hpp"
#include "query/search/engines/bidirectional_search.hpp"
#include "query/search/engines/cheapest_search.hpp"
#include "query/search/engines/layer_graph.hpp"
#include "query/search/engines/walk_group.hpp"
#include "query/search/route.hpp"

namespace ladder {

/// Finds the best ladders between two ends under a Route. It validates the ends, and solves each
/// leg (the part between two ends or `via` words) with the Engine that suits it. It holds one
/// thread's buffers.
///
/// The engines know only the dictionary. The *entries* of an end are the end itself if it is
/// listed, and otherwise its neighbors, which may lie in several components.
class Solver {
 public:
  /// Both must outlive it. Later changes to `route` take effect.
  Solver(const IndexData& index, const Route& route) : index_{index}, route_{route} {}

  /// Whether ladders in `place` come from its table or labels rather than from a search. Tables and
  /// labels ignore the filter, so they may lead to an excluded word. With a filter they are used
  /// only if a retry by search is possible, and unlikely to be needed.
  [[nodiscard]] bool looks_up(const Place& place, Need need) const {
    const WordFilter& filter = route_.filter;
    return route_.cost == Cost::steps && (place.has_table() || index_.labels().serve(place)) &&
           (filter.allows_all() || (need != Need::second_words && !filter.is_strict()));
  }

  /// Appends the best ladder, or says why there is none.
  Reason append_best(const AnyWord& from, const AnyWord& to, Path& path);

  /// Sets `length` to that of the best ladder, or says why there is none.
  Reason find_length(const AnyWord& from, const AnyWord& to, std::size_t& length);

  /// Sets `words` to those that can come second in a shortest ladder, or says why there is none.
  Reason find_seconds(const AnyWord& from, const AnyWord& to, std::vector<WordId>& words);

  /// Sets layers() to all the shortest ladders, or says why there are none.
  Reason find_layers(const AnyWord& from, const AnyWord& to);

  LayerGraph& layers() { return layers_; }

 private:
  Reason for_each_leg(const AnyWord& from, const AnyWord& to, auto solve) const;
  bool solve_leg(const AnyWord& from, const AnyWord& to, Need need, auto follow,
                 auto step_directly);
  bool look_up(const Place& place, Need need, auto follow);
  const Walk* best_walk(const Place& place);
  bool find_entries(const AnyWord& from, const AnyWord& to);
  bool append_first(const AnyWord& from, const AnyWord& to, Path& path);
  bool add_steps(const AnyWord& from, const AnyWord& to, std::size_t& steps);
  bool extend_layers(const AnyWord& from, const AnyWord& to);

  const IndexData& index_;
  const Route& route_;
  NeighborFinder neighbors_{index_};
  std::vector<WordId> sources_, targets_;  // The entries in components that both ends touch.
  Component range_;                        // Spans those components.
  std::vector<WordId> nearest_sources_;
  WalkGroup walks_{index_};
  LabelEngine labels_{index_};
  BidirectionalSearch search_{index_.graph()};
  CheapestSearch cheapest_{index_};
  LayerGraph layers_;
};

}  // namespace ladder
