#include "query/search/leg_solver.hpp"

#include <algorithm>
#include <iterator>

#include "query/search/engines/table_engine.hpp"

namespace ladder {

/// The one place where an engine is chosen. Calls use(engine, starts), if there is a ladder, with
/// an engine that is aimed at where `to` enters the dictionary, and the nearest entries of `from`.
template <class Use>
bool LegSolver::with_engine(const AnyWord& from, const AnyWord& to, Need need, Use use) {
  if (!find_entries(from, to)) return false;
  const auto follow = [&](Engine auto&& engine, std::span<const WordId> starts) {
    if (starts.empty()) return false;
    index_.file().expect(use(engine, starts), "its edges disagree with each other or its tables");
    return true;
  };
  // A table joins one word to one word through the whole dictionary.
  if (sources_.size() == 1 && targets_.size() == 1 && filter_.allows_all()) {
    const Place place = index_.components().of(targets_.front());
    if (place.has_table()) return follow(TableEngine{index_, place, targets_.front()}, sources_);
  }
  return follow(search_, search_.aim(sources_, targets_, range_, filter_, need));
}

bool LegSolver::append_first(const AnyWord& from, const AnyWord& to, Path& path) {
  if (adjacent_outside(from, to)) {
    path.insert(path.end(), {from.id, to.id});
    return true;
  }
  return with_engine(from, to, Need::first, [&](auto& engine, auto starts) {
    const auto append = [&](WordId word) { path.push_back(word); };
    if (!from.listed()) append(no_word);
    append(starts.front());
    const bool arrived = walk(index_.graph(), engine, starts.front(), append);
    if (!to.listed()) append(no_word);
    return arrived;
  });
}

bool LegSolver::extend(const AnyWord& from, const AnyWord& to, LayerGraph& layers) {
  if (adjacent_outside(from, to)) {
    layers.extend(to.id);
    return true;
  }
  return with_engine(from, to, Need::all, [&](auto& engine, auto starts) {
    return layers.extend(index_.graph(), engine, starts, range_, from, to);
  });
}

/// Whether the ends are one step apart, where the graph cannot know it.
bool LegSolver::adjacent_outside(const AnyWord& from, const AnyWord& to) const {
  return !(from.listed() && to.listed()) &&
         index_.lettering().one_step_apart(from.text, to.text, index_.info().moves);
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
    std::erase_if(words, [&](WordId word) {
      const Place place = index_.components().of(word);
      if (std::ranges::none_of(others, [&](WordId other) { return place.contains(other); })) {
        return true;
      }
      first = std::min(first, place.first);
      end = std::max(end, place.first + place.size);
      return false;
    });
  };
  keep_shared(sources_, targets_);
  keep_shared(targets_, sources_);
  range_ = {first, end - first};
  return !sources_.empty();
}

}  // namespace ladder
