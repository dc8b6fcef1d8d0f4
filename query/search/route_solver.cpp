#include "query/search/route_solver.hpp"

#include <algorithm>

#include "common/words/quote.hpp"

namespace ladder {

Route make_route(const IndexData& index, const SearchOptions& options) {
  Route route{options.require, options.prefer, options.cost, {}, {}};
  route.checks_last_word = options.require == Require::automatic;
  if (route.checks_last_word) route.require = Require::none;
  route.needs_phonemes = index.info().spelling.sounds;
  if (options.prefer == Prefer::common) static_cast<void>(index.ranks("prefer common"));
  if (options.cost == Cost::rarity) static_cast<void>(index.ranks("cost rarity"));
  if (options.cost == Cost::frequency && !index.info().has_frequencies) {
    throw Error{ErrorCode::needs_ranks,
                index.file().name() +
                    " has no frequencies, which cost frequency needs. Rebuild it with the words' "
                    "frequencies."};
  }
  if (options.top) {
    if (*options.top == 0) throw Error{ErrorCode::invalid_argument, "top must be at least 1."};
    route.filter.ranks = index.ranks("top");
    route.filter.top = *options.top;
  }

  const auto role = [&](bool is_asked, bool is_held, layout::Role bit,
                        const std::string& name) -> std::uint8_t {
    if (!is_asked) return 0;
    if (!is_held) {
      throw Error{ErrorCode::invalid_argument,
                  index.file().name() + " has no list of " + name +
                      " words. Rebuild it with one, or use a bundled dictionary."};
    }
    route.filter.roles = index.roles();
    return bit;
  };
  route.filter.needed_roles =
      role(options.only_familiar, index.info().has_familiar, layout::familiar, "familiar");
  route.filter.barred_roles =
      role(options.avoid_sensitive, index.info().has_sensitive, layout::sensitive, "sensitive");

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
    if (index_.lettering().form(from.text).empty() || index_.lettering().form(to.text).empty()) {
      return Reason::not_in_dictionary;
    }
    if (lengths_differ()) return Reason::different_lengths;
  }
  for (const Reason reason : {route_.objection_to(from, false), route_.objection_to(to, true)}) {
    if (reason != Reason::none) return reason;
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

Reason RouteSolver::find_length(const AnyWord& from, const AnyWord& to, std::size_t& length) {
  length = 1;
  return for_each_leg(from, to, [&](const AnyWord& start, const AnyWord& end) {
    const std::uint32_t steps = legs_.steps(start, end);
    length += steps;
    return steps > 0;
  });
}

Reason RouteSolver::find_seconds(const AnyWord& from, const AnyWord& to,
                                 std::vector<WordId>& words) {
  words.clear();
  const Reason reason = for_each_leg(from, to, [&](const AnyWord& start, const AnyWord& end) {
    return words.empty() ? legs_.append_seconds(start, end, words) : legs_.steps(start, end) > 0;
  });
  if (reason != Reason::none) words.clear();
  return reason;
}

Reason RouteSolver::find_layers(const AnyWord& from, const AnyWord& to) {
  layers_.start(from.id);
  return for_each_leg(from, to, [&](const AnyWord& start, const AnyWord& end) {
    return legs_.extend(start, end, layers_);
  });
}

bool RouteSolver::append_leg(const AnyWord& from, const AnyWord& to, Path& path) {
  if (route_.prefer == Prefer::alphabetical) return legs_.append_first(from, to, path);
  layers_.start(from.id);
  if (!legs_.extend(from, to, layers_)) return false;
  layers_.append_commonest(index_.contents().ranks.items, path);
  return true;
}

}  // namespace ladder
