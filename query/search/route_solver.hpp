#pragma once

#include <vector>

#include <ladder/ladder_view.hpp>
#include <ladder/search_options.hpp>

#include "query/search/cheapest_ladder.hpp"
#include "query/search/leg_solver.hpp"

namespace ladder {

/// SearchOptions, checked against an index and with their words looked up.
struct Route {
  Require require = Require::none;
  Prefer prefer = Prefer::alphabetical;
  Cost cost = Cost::steps;
  WordFilter filter;
  std::vector<AnyWord> via;

  /// Whether a ladder between listed words is simply the first of the shortest.
  [[nodiscard]] bool is_plain() const {
    return prefer == Prefer::alphabetical && cost == Cost::steps && filter.allows_all() &&
           via.empty();
  }
};

/// Throws as Searcher::set_options does.
Route make_route(const IndexData& index, const SearchOptions& options);

/// Joins two ends by a Route: decides whether they qualify, and solves each leg in turn.
/// It holds one thread's buffers.
class RouteSolver {
 public:
  /// Both must outlive it. It follows changes to `route`.
  RouteSolver(const IndexData& index, const Route& route)
      : index_{index},
        route_{route},
        legs_{index, route.filter},
        cheapest_{index, route.filter, legs_} {}

  /// Appends the best ladder, or says why there is none.
  Reason append_best(const AnyWord& from, const AnyWord& to, Path& path);

  /// Sets layers() to all the shortest ladders, or says why there are none.
  Reason find_layers(const AnyWord& from, const AnyWord& to);

  LayerGraph& layers() { return layers_; }

 private:
  template <class Solve>
  Reason for_each_leg(const AnyWord& from, const AnyWord& to, Solve solve) const;
  bool append_leg(const AnyWord& from, const AnyWord& to, Path& path);

  const IndexData& index_;
  const Route& route_;
  LegSolver legs_;
  LayerGraph layers_;
  CheapestLadder cheapest_;
};

}  // namespace ladder
