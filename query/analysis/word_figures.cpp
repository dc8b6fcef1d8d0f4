#include "query/analysis/word_figures.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace ladder {
namespace {

std::optional<double> ratio(std::uint64_t total, std::uint64_t count) {
  if (count == 0) return std::nullopt;
  return static_cast<double>(total) / static_cast<double>(count);
}

std::optional<double> mean_frequency(const Index& index, std::span<const WordId> words) {
  double total = 0;
  double count = 0;
  for (const WordId word : words) {
    if (const std::optional<double> frequency = index.frequency(word)) {
      total += *frequency;
      count += 1;
    }
  }
  if (count == 0) return std::nullopt;
  return total / count;
}

void add_neighborhood(Measures& measures, const Index& index, const NearestWords& nearest) {
  measures.old20 = ratio(nearest.total_distance, nearest.count);
  measures.neighbors = static_cast<std::uint32_t>(nearest.one_change_away.size());
  if (!index.info().has_ranks) return;

  std::vector<WordId> commoner = nearest.one_change_away;
  if (measures.in_dictionary) {
    std::erase_if(commoner, [&](WordId word) { return index.rank(word) >= measures.rank; });
  }
  measures.commoner_neighbors = static_cast<std::uint32_t>(commoner.size());
  measures.neighbor_frequency = mean_frequency(index, nearest.one_change_away);
  measures.commoner_frequency = mean_frequency(index, commoner);
}

/// How many ids two ascending lists share.
std::uint64_t count_shared(std::span<const WordId> a, std::span<const WordId> b) {
  std::uint64_t shared = 0;
  for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
    const WordId least = std::min(a[i], b[j]);
    shared += a[i] == b[j] ? 1 : 0;
    i += a[i] == least ? 1 : 0;
    j += b[j] == least ? 1 : 0;
  }
  return shared;
}

double clustering(const Index& index, std::span<const WordId> neighbors) {
  Pace pace;
  std::uint64_t joined_pairs = 0;  // Each in both orders.
  for (const WordId word : neighbors) {
    pace.spend(neighbors.size());
    joined_pairs += count_shared(neighbors, index.neighbor_ids(word));
  }
  return ratio(joined_pairs, neighbors.size() * (neighbors.size() - 1)).value_or(0);
}

void add_reach(Measures& measures, const Index& index, const Reach& reach) {
  measures.component_size = reach.others + 1;
  measures.eccentricity = reach.eccentricity;
  measures.mean_distance = ratio(reach.total_steps, reach.others);
  const std::uint32_t all_others = index.size() - (measures.in_dictionary ? 1 : 0);
  measures.closeness = ratio(reach.others, reach.total_steps).value_or(0) *
                       ratio(reach.others, all_others).value_or(0);
}

}  // namespace

Measures WordFigures::measure(const AnyWord& subject, const NearestWords& nearest) {
  check_cancelled();
  Measures measures;
  measures.word = subject.text;
  measures.measured = true;
  measures.in_dictionary = subject.listed();
  if (measures.in_dictionary) {
    measures.rank = index_->rank(subject.id);
    measures.frequency = index_->frequency(subject.id);
  }
  add_neighborhood(measures, *index_, nearest);
  add_edits(measures, nearest);

  const std::span<const WordId> found = finder_.of(subject);
  measures.degree_frequency = mean_frequency(*index_, found);
  std::vector<WordId> neighbors(found.begin(), found.end());
  std::ranges::sort(neighbors);
  measures.degree = static_cast<std::uint32_t>(neighbors.size());
  measures.clustering = clustering(*index_, neighbors);
  if (!neighbors.empty()) add_reach(measures, *index_, reach(subject));
  return measures;
}

void WordFigures::add_edits(Measures& measures, const NearestWords& nearest) {
  const IndexData& index = Internals::data(*index_);
  index.lettering().split(measures.word, letters_);
  measures.letters = static_cast<std::uint32_t>(letters_.size());
  measures.substitution_neighbors = measures.neighbors;
  measures.addition_neighbors = nearest.one_addition_away;
  measures.deletion_neighbors = nearest.one_deletion_away;
  measures.swap_neighbors = nearest.one_swap_away;
  measures.neighbors_by_place.resize(letters_.size());
  for (const WordId word : nearest.one_change_away) {
    index.lettering().split(index.words()[word], others_);
    const auto changed = std::ranges::mismatch(letters_, others_).in1;
    if (changed != letters_.end()) ++measures.neighbors_by_place[changed - letters_.begin()];
  }
}

Reach WordFigures::reach(const AnyWord& subject) {
  if (subject.id < reaches_.size() && reaches_[subject.id].others > 0) return reaches_[subject.id];
  if (!bfs_) bfs_.emplace(Internals::data(*index_).graph());
  bfs_->run(Internals::data(*index_), subject);
  return reach_of(*bfs_);
}

}  // namespace ladder
