#include "query/search/leg_solver.hpp"

#include <algorithm>
#include <iterator>

#include "common/words/moves.hpp"
#include "query/search/table_walk.hpp"

namespace ladder {

bool LegSolver::append_first(const End& from, const End& to, Path& path) {
  if (adjacent_outside(from, to)) {
    path.insert(path.end(), {from.id, to.id});
    return true;
  }
  if (!find_entries(from, to)) return false;
  const std::size_t start = path.size();
  if (!from.listed()) path.push_back(no_word);
  if (!append_first_between_entries(path)) {
    path.resize(start);
    return false;
  }
  if (!to.listed()) path.push_back(no_word);
  return true;
}

Layers LegSolver::layers(const End& from, const End& to) {
  if (adjacent_outside(from, to)) return {{from.id}, {to.id}};
  if (!find_entries(from, to)) return {};

  Layers layers;
  if (std::vector<WordId> shared = shared_entries(); !shared.empty()) {
    std::sort(shared.begin(), shared.end());
    layers = {shared};
  } else if (const std::optional<Place> place = table_to_walk()) {
    layers = table_layers(index_, *place, sources_.front(), targets_.front());
  } else if (search_.run(sources_, targets_, range_, filter_)) {
    layers = search_.layers();
  } else {
    return {};
  }
  if (!from.listed()) layers.insert(layers.begin(), {no_word});
  if (!to.listed()) layers.push_back({no_word});
  return layers;
}

/// Whether the ends are one step apart, where the graph cannot know it.
bool LegSolver::adjacent_outside(const End& from, const End& to) const {
  return !(from.listed() && to.listed()) && one_step_apart(from.text, to.text, index_.info().moves);
}

/// The component whose table answers this leg, if one does. A table joins one word to one word
/// through the whole dictionary, so it is of no use for several entries or under a filter.
std::optional<Place> LegSolver::table_to_walk() const {
  if (sources_.size() != 1 || targets_.size() != 1 || !filter_.allows_all()) return std::nullopt;
  const Place place = index_.components().of(sources_.front());
  return place.has_table() ? std::optional{place} : std::nullopt;
}

void LegSolver::list_entries(const End& end, std::vector<WordId>& entries) {
  entries.clear();
  if (end.listed()) return entries.push_back(end.id);
  std::ranges::copy_if(outside_.of(end.text), std::back_inserter(entries),
                       [this](WordId word) { return filter_.allows(word); });
}

/// Sets sources_, targets_ and range_. False if the ends share no component.
bool LegSolver::find_entries(const End& from, const End& to) {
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

/// The words by which both ends enter, alphabetically.
std::vector<WordId> LegSolver::shared_entries() const {
  std::vector<WordId> shared;
  std::ranges::copy_if(sources_, std::back_inserter(shared), [this](WordId word) {
    return std::ranges::find(targets_, word) != targets_.end();
  });
  return shared;
}

bool LegSolver::append_first_between_entries(Path& path) {
  if (const std::vector<WordId> shared = shared_entries(); !shared.empty()) {
    path.push_back(shared.front());
    return true;
  }
  if (const std::optional<Place> place = table_to_walk()) {
    walk_table(index_, *place, sources_.front(), targets_.front(), path);
    return true;
  }
  if (!search_.run(sources_, targets_, range_, filter_)) return false;
  search_.append_first_ladder(path);
  return true;
}

}  // namespace ladder
