#include "query/search/route_solver.hpp"

#include <algorithm>

#include "common/words/quote.hpp"

namespace ladder {

Route make_route(const IndexData& index, const SearchOptions& options) {
  Route route{options.require, options.prefer, options.cost, {}, {}};
  if (index.info().spelling.sounds) route.require = Require::both;  // Others have no sounds.
  if (options.prefer == Prefer::common) static_cast<void>(index.ranks("prefer common"));
  if (options.cost == Cost::rarity) static_cast<void>(index.ranks("cost rarity"));
  if (options.top) {
    if (*options.top == 0) throw Error{ErrorCode::invalid_argument, "top must be at least 1."};
    route.filter.ranks = index.ranks("top");
    route.filter.top = *options.top;
  }

  std::string normalized;
  std::vector<WordId>& avoided = route.filter.avoided;
  for (const std::string& word : options.avoid) {
    if (const WordId id = index.find(word, normalized); id != no_word) avoided.push_back(id);
  }
  std::sort(avoided.begin(), avoided.end());

  for (const std::string& word : options.via) {
    const WordId id = index.find(word, normalized);
    if (id == no_word || std::ranges::binary_search(avoided, id)) {
      throw Error{ErrorCode::invalid_argument,
                  "a ladder cannot go via " + quote(word) + ", which is " +
                      (id == no_word ? "not in the dictionary" : "also to be avoided") +
                      ". Choose another word."};
    }
    route.via.push_back({index.words()[id], id});
  }
  return route;
}

/// Calls solve(start, end) for each leg between different words, as long as it returns true.
template <class Solve>
Reason RouteSolver::for_each_leg(const AnyWord& from, const AnyWord& to, Solve solve) const {
  const bool both_listed = from.listed() && to.listed();
  const auto lengths_differ = [&] {
    return !index_.info().moves.add_drop &&
           index_.lettering().count(from.text) != index_.lettering().count(to.text);
  };
  if (!both_listed) {
    if (from.text.empty() || to.text.empty() || index_.info().spelling.sounds) {
      return Reason::not_in_dictionary;
    }
    if (lengths_differ()) return Reason::different_lengths;
    if (route_.require == Require::both || (route_.require == Require::end && !to.listed())) {
      return Reason::not_in_dictionary;
    }
  }

  const AnyWord* start = &from;
  for (std::size_t leg = 0; leg <= route_.via.size(); ++leg) {
    const AnyWord& end = leg < route_.via.size() ? route_.via[leg] : to;
    if (start->text != end.text && !solve(*start, end)) {
      return lengths_differ() ? Reason::different_lengths : Reason::not_connected;
    }
    start = &end;
  }
  return Reason::none;
}

Reason RouteSolver::append_best(const AnyWord& from, const AnyWord& to, Path& path) {
  const std::size_t had = path.size();
  path.push_back(from.id);
  const Reason reason = for_each_leg(from, to, [&](const AnyWord& start, const AnyWord& end) {
    path.pop_back();  // Each leg begins with the word that the last one ended with.
    return append_leg(start, end, path);
  });
  if (reason != Reason::none) path.resize(had);
  return reason;
}

Reason RouteSolver::find_layers(const AnyWord& from, const AnyWord& to) {
  layers_.start(from.id);
  return for_each_leg(from, to, [&](const AnyWord& start, const AnyWord& end) {
    return legs_.extend(start, end, layers_);
  });
}

bool RouteSolver::append_leg(const AnyWord& from, const AnyWord& to, Path& path) {
  if (route_.cost != Cost::steps)
    return cheapest_.append(from, to, route_.cost, route_.prefer, path);
  if (route_.prefer == Prefer::alphabetical) return legs_.append_first(from, to, path);
  layers_.start(from.id);
  if (!legs_.extend(from, to, layers_)) return false;
  layers_.append_commonest(index_.contents().ranks.items, path);
  return true;
}

}  // namespace ladder
