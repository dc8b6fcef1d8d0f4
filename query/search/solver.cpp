#include "query/search/solver.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <tuple>

#include "query/search/engines/table_engine.hpp"

namespace ladder {
namespace {

using Entries = std::span<const WordId>;

/// Restricts an Engine to the allowed words. If any of its ladders is allowed, the allowed ones are
/// the best. It may reach a dead end, where every closer word is excluded.
template <Engine Inner>
struct Filtered {
  Inner& engine;
  const WordFilter& filter;

  [[nodiscard]] bool is_goal(WordId word) const { return engine.is_goal(word); }
  [[nodiscard]] auto closer_than(WordId word) const {
    return [this, is_closer = engine.closer_than(word)](WordId neighbor) {
      return is_closer(neighbor) && (filter.allows(neighbor) || is_goal(neighbor));
    };
  }
};

/// The Engine that replays a finished walk, for Need::first.
struct Replay {
  const WordId* position;
  WordId goal;

  [[nodiscard]] bool is_goal(WordId word) const { return word == goal; }
  [[nodiscard]] auto closer_than(WordId /*word*/) const {
    return [next = position[1]](WordId neighbor) { return neighbor == next; };
  }
  WordId next(WordId /*word*/) { return *++position; }
};

}  // namespace

/// Calls solve(start, end) for each leg between different words, as long as it returns true.
Reason Solver::for_each_leg(const AnyWord& from, const AnyWord& to, auto solve) const {
  const auto lengths_differ = [&] {
    return !index_.info().moves.add_drop &&
           index_.lettering().count(from.text) != index_.lettering().count(to.text);
  };
  if (!from.listed() || !to.listed()) {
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

/// Calls follow(engine, starts) with an engine aimed at the entries of `to`, and the best entries
/// of `from`. `follow` returns whether it arrived, and must have no effect if it did not. If the
/// ladder is a single step that is not an edge of the graph, calls step_directly() instead. Returns
/// false if there is no ladder.
bool Solver::solve_leg(const AnyWord& from, const AnyWord& to, Need need, auto follow,
                       auto step_directly) {
  const bool adjacent = !(from.listed() && to.listed()) &&
                        index_.lettering().one_step_apart(from.text, to.text, index_.info().moves);
  const auto search = [&](Engine auto& engine, Entries starts) {
    index_.file().expect(starts.empty() || follow(engine, starts),
                         "its edges disagree with each other");
    return !starts.empty();
  };
  const auto through_dictionary = [&] {
    if (route_.cost != Cost::steps) {
      return search(cheapest_, cheapest_.aim({from, sources_}, {to, targets_}, route_.cost,
                                             route_.filter, adjacent));
    }
    const Place place = index_.components().of(targets_.front());
    return (place.size == range_.size && looks_up(place, need) && look_up(place, need, follow)) ||
           search(search_, search_.aim(sources_, targets_, range_, route_.filter, need));
  };
  // Only under Cost::alphabet can several steps cost less than one.
  if ((!adjacent || route_.cost == Cost::alphabet) && find_entries(from, to) &&
      through_dictionary())
    return true;
  if (adjacent) step_directly();
  return adjacent;
}

/// Follows the table or labels of `place`, which has all the entries. False if a search is needed.
bool Solver::look_up(const Place& place, Need need, auto follow) {
  Entries starts = sources_;
  WordId goal = targets_.front();
  if (sources_.size() * targets_.size() > 1) {
    const Walk* const best = best_walk(place);
    if (best == nullptr) return false;
    if (need == Need::first && place.has_table()) {
      Replay replay{best->words.data(), best->goal};
      return route_.filter.allows(best->after_start()) && follow(replay, {replay.position, 1});
    }
    nearest_sources_.clear();
    for (const Walk& walk : walks_.walks()) {
      if (walk.steps != best->steps) continue;
      if (walk.goal != best->goal) return false;  // An engine has only one goal here.
      nearest_sources_.push_back(walk.words[0]);
    }
    starts = nearest_sources_;
    goal = best->goal;
  }
  const bool is_filtered = !route_.filter.allows_all();
  const auto use = [&]<Engine Inner>(Inner& engine, std::string_view otherwise) {
    Filtered<Inner> filtered{engine, route_.filter};
    if (is_filtered) return follow(filtered, starts);
    index_.file().expect(follow(engine, starts), otherwise);
    return true;
  };
  if (place.has_table()) {
    TableEngine table{index_, place, goal, is_filtered ? Need::all : need};
    return use(table, "its tables disagree with its edges");
  }
  labels_.aim(place, goal);
  return use(labels_, "its labels disagree with its edges");
}

/// Walks from every source to every target. Returns a shortest walk, or null if a search is needed
/// instead. With a table the walks have their words, and it returns the alphabetically first.
const Walk* Solver::best_walk(const Place& place) {
  // A search from all the entries at once costs about as much as this many walks.
  const std::size_t pairs = sources_.size() * targets_.size();
  if (pairs > std::min<std::size_t>(8 + place.size / 32, WalkGroup::capacity)) return nullptr;
  walks_.reset(pairs);
  const Tables& tables = index_.tables();
  for (const WordId target : targets_) {
    // Several walks are about to read this row, so prefetch all of it.
    const auto row = tables.should_use_hops() ? tables.hop_row(place, target) : std::nullopt;
    if (row) prefetch_row(row->cells, row->cells + layout::hop_row_cells(place.size));
    for (const WordId source : sources_) {
      if (source == target) return nullptr;
      walks_.add(place, source, target);
    }
  }
  walks_.run(place.has_table());
  const Walk& best = *std::ranges::min_element(walks_.walks(), [&](const Walk& a, const Walk& b) {
    if (a.steps != b.steps || a.words[0] != b.words[0])
      return std::tie(a.steps, a.words[0]) < std::tie(b.steps, b.words[0]);
    return place.has_table() &&
           std::ranges::lexicographical_compare(a.after_start(), b.after_start());
  });
  return best.steps > 0 ? &best : nullptr;
}

/// Sets sources_, targets_ and range_. False if the ends share no component.
bool Solver::find_entries(const AnyWord& from, const AnyWord& to) {
  const auto list = [this](const AnyWord& end, std::vector<WordId>& entries) {
    const Entries words = end.listed() ? Entries{&end.id, 1} : neighbors_.of(end);
    entries.assign(words.begin(), words.end());
    if (end.listed() || route_.filter.allows_all()) return;
    std::erase_if(entries, [this](WordId word) { return !route_.filter.allows(word); });
  };
  list(from, sources_);
  if (sources_.empty()) return false;
  list(to, targets_);
  range_ = index_.components().of(sources_.front());
  const auto is_inside = [this](WordId word) { return range_.contains(word); };
  if (std::ranges::all_of(sources_, is_inside) && std::ranges::all_of(targets_, is_inside))
    return !targets_.empty();

  WordId first = no_word;
  WordId end = 0;
  const auto keep_shared = [&](std::vector<WordId>& words, const std::vector<WordId>& others) {
    Component last;
    bool is_shared = false;
    std::erase_if(words, [&](WordId word) {
      if (last.contains(word)) return !is_shared;
      last = index_.components().of(word);
      is_shared = std::ranges::any_of(others, [&](WordId other) { return last.contains(other); });
      if (!is_shared) return true;
      first = std::min(first, last.first);
      end = std::max(end, last.first + last.size);
      return false;
    });
  };
  keep_shared(sources_, targets_);
  keep_shared(targets_, sources_);
  range_ = {first, end - first};
  return !sources_.empty();
}

/// `path` ends with `from`.
bool Solver::append_first(const AnyWord& from, const AnyWord& to, Path& path) {
  const auto append = [&](WordId word) { path.push_back(word); };
  const auto follow = [&, had = path.size()](Engine auto& engine, Entries starts) {
    if (!from.listed()) append(starts.front());
    const bool arrived = walk(index_.graph(), engine, starts.front(), append);
    if (!to.listed()) append(no_word);
    if (!arrived) path.resize(had);
    return arrived;
  };
  return solve_leg(from, to, Need::first, follow, [&] { append(to.id); });
}

bool Solver::add_steps(const AnyWord& from, const AnyWord& to, std::size_t& steps) {
  const auto follow = [&](Engine auto& engine, Entries starts) {
    std::size_t inside = 0;
    if constexpr (requires { engine.steps(starts.front()); }) {
      inside = engine.steps(starts.front());
    } else if (!walk(index_.graph(), engine, starts.front(), [&](WordId /*word*/) { ++inside; })) {
      return false;
    }
    steps += inside + (from.listed() ? 0 : 1) + (to.listed() ? 0 : 1);
    return true;
  };
  return solve_leg(from, to, Need::first, follow, [&] { ++steps; });
}

/// layers_ ends with `from`.
bool Solver::extend_layers(const AnyWord& from, const AnyWord& to) {
  const auto follow = [&](Engine auto& engine, Entries starts) {
    return layers_.extend(index_.graph(), engine, starts, range_, from, to);
  };
  return solve_leg(from, to, Need::all, follow, [&] { layers_.extend(to.id); });
}

Reason Solver::append_best(const AnyWord& from, const AnyWord& to, Path& path) {
  const std::size_t had = path.size();
  path.push_back(from.id);
  const Reason reason = for_each_leg(from, to, [&](const AnyWord& start, const AnyWord& end) {
    if (route_.prefer == Prefer::alphabetical) return append_first(start, end, path);
    layers_.start(start.id);
    if (!extend_layers(start, end)) return false;
    path.pop_back();  // The leg begins with the same word.
    layers_.append_commonest(index_.contents().ranks.items, path);
    return true;
  });
  if (reason != Reason::none) path.resize(had);
  return reason;
}

Reason Solver::find_length(const AnyWord& from, const AnyWord& to, std::size_t& length) {
  length = 1;
  return for_each_leg(from, to,
                      [&](auto& start, auto& end) { return add_steps(start, end, length); });
}

Reason Solver::find_seconds(const AnyWord& from, const AnyWord& to, std::vector<WordId>& words) {
  words.clear();
  const Reason reason = for_each_leg(from, to, [&](const AnyWord& start, const AnyWord& end) {
    if (std::size_t steps = 0; !words.empty()) return add_steps(start, end, steps);
    const auto follow = [&](Engine auto& engine, Entries starts) {
      if (start.listed()) {
        std::ranges::copy_if(index_.graph().neighbors(start.id), std::back_inserter(words),
                             engine.closer_than(start.id));
      } else {
        words.assign(starts.begin(), starts.end());
      }
      return !words.empty();
    };
    return solve_leg(start, end, Need::second_words, follow, [&] { words.push_back(end.id); });
  });
  if (reason != Reason::none) words.clear();
  return reason;
}

Reason Solver::find_layers(const AnyWord& from, const AnyWord& to) {
  layers_.start(from.id);
  return for_each_leg(from, to, [&](auto& start, auto& end) { return extend_layers(start, end); });
}

}  // namespace ladder
