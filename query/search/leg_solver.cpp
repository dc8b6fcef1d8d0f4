#include "query/search/leg_solver.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>

#include "query/search/engines/choice.hpp"
#include "query/search/engines/table_engine.hpp"

namespace ladder {

/// Unless the ladder is one step that the graph does not
/// have, calls use(engine, starts) with an engine that is aimed at where `to` enters the
/// dictionary, and with the best entries of `from`. That returns whether it arrived. If it
/// `may_fail`, it may first be given an engine that leads to barred words, and must then leave
/// things as they were.
template <class Use>
LegSolver::Outcome LegSolver::with_engine(const AnyWord& from, const AnyWord& to, Need need,
                                          bool may_fail, Use use) {
  const bool adjacent = !(from.listed() && to.listed()) &&
                        index_.lettering().one_step_apart(from.text, to.text, index_.info().moves);
  const Outcome otherwise = adjacent ? Outcome::one_step : Outcome::no_ladder;
  if ((adjacent && cost_ != Cost::alphabet) || !find_entries(from, to)) return otherwise;
  const auto follow = [&](Engine auto& engine, std::span<const WordId> starts) {
    if (starts.empty()) return otherwise;
    index_.file().expect(use(engine, starts), "its edges disagree with each other");
    return Outcome::used;
  };
  Place place = index_.components().of(targets_.front());
  if (place.size != range_.size) place = {};
  const auto table = [&](WordId goal) {
    return TableEngine{index_, place, goal, filter_.allows_all() ? need : Need::all};
  };
  const auto labels = [&](WordId goal) { return LabelEngine{index_, place, goal, label_buffers_}; };
  switch (choose_engine(index_, place, cost_, filter_, may_fail)) {
    case EngineKind::cheapest:
      return follow(cheapest_,
                    cheapest_.aim({from, sources_}, {to, targets_}, cost_, filter_, adjacent));
    case EngineKind::table:
      if (use_each_goal(place, table, use)) return Outcome::used;
      break;
    case EngineKind::labels:
      if (use_each_goal(place, labels, use)) return Outcome::used;
      break;
    case EngineKind::search:
      break;
  }
  return follow(search_, search_.aim(sources_, targets_, range_, filter_, need));
}

/// make(goal) gives an engine that knows one goal, and the whole dictionary.
template <class Make, class Use>
bool LegSolver::use_each_goal(const Place& place, Make make, Use use) {
  const std::size_t pairs = sources_.size() * targets_.size();
  if (pairs == 1 && filter_.allows_all()) {
    auto engine = make(targets_.front());
    index_.file().expect(use(engine, sources_), place.has_table()
                                                    ? "its tables disagree with its edges"
                                                    : "its labels disagree with its edges");
    return true;
  }
  // A search from all the entries at once costs about as much as this many walks.
  if (targets_.size() > most_nearest_goals || pairs > 8 + place.size / 32) return false;
  NearestGoals<decltype(make(no_word))> engine{index_.graph(), place, filter_, buffers_};
  const std::span<const WordId> starts = engine.aim(sources_, targets_, make);
  return !starts.empty() && use(engine, starts);
}

bool LegSolver::append_first(const AnyWord& from, const AnyWord& to, Path& path) {
  const std::size_t had = path.size();
  const Outcome outcome =
      with_engine(from, to, Need::first, true, [&](auto& engine, std::span<const WordId> starts) {
        const auto append = [&](WordId word) { path.push_back(word); };
        if (!from.listed()) append(no_word);
        append(starts.front());
        const bool arrived = walk(index_.graph(), engine, starts.front(), append);
        if (!to.listed()) append(no_word);
        if (!arrived) path.resize(had);
        return arrived;
      });
  if (outcome == Outcome::one_step) path.insert(path.end(), {from.id, to.id});
  return outcome != Outcome::no_ladder;
}

std::uint32_t LegSolver::steps(const AnyWord& from, const AnyWord& to) {
  std::optional<std::uint32_t> inside;
  const Outcome outcome =
      with_engine(from, to, Need::first, true, [&](auto& engine, std::span<const WordId> starts) {
        inside = steps_to_goal(index_.graph(), engine, starts.front());
        return inside.has_value();
      });
  if (outcome != Outcome::used) return outcome == Outcome::one_step ? 1 : 0;
  return inside.value_or(0) + (from.listed() ? 0 : 1) + (to.listed() ? 0 : 1);
}

bool LegSolver::append_seconds(const AnyWord& from, const AnyWord& to, std::vector<WordId>& words) {
  const Outcome outcome =
      with_engine(from, to, Need::all, false, [&](auto& engine, std::span<const WordId> starts) {
        if (from.listed()) {
          std::ranges::copy_if(index_.graph().neighbors(from.id), std::back_inserter(words),
                               engine.closer_than(from.id));
        } else {
          words.insert(words.end(), starts.begin(), starts.end());
        }
        return !words.empty();
      });
  if (outcome == Outcome::one_step) words.push_back(to.id);
  return outcome != Outcome::no_ladder;
}

bool LegSolver::extend(const AnyWord& from, const AnyWord& to, LayerGraph& layers) {
  const Outcome outcome =
      with_engine(from, to, Need::all, true, [&](auto& engine, std::span<const WordId> starts) {
        return layers.extend(index_.graph(), engine, starts, range_, from, to);
      });
  if (outcome == Outcome::one_step) layers.extend(to.id);
  return outcome != Outcome::no_ladder;
}

void LegSolver::list_entries(const AnyWord& end, std::vector<WordId>& entries) {
  entries.clear();
  if (end.listed()) return entries.push_back(end.id);
  std::ranges::copy_if(neighbors_.of(end), std::back_inserter(entries),
                       [this](WordId word) { return filter_.allows(word); });
}

/// Sets sources_, targets_ and range_. False if the ends share no component.
bool LegSolver::find_entries(const AnyWord& from, const AnyWord& to) {
  list_entries(from, sources_);
  if (sources_.empty()) return false;
  list_entries(to, targets_);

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

}  // namespace ladder
