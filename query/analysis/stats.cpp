#include <ladder/stats.hpp>

#include <algorithm>
#include <map>
#include <span>
#include <string_view>
#include <utility>

#include "common/os/cancel.hpp"
#include "query/analysis/length_graph.hpp"
#include "query/analysis/reach.hpp"
#include "query/index/index_data.hpp"
#include "query/search/engines/engine.hpp"

namespace ladder {
namespace {

/// A graph, and all that its figures are made from.
struct Survey {
  Graph graph;
  std::span<const Component> components;
  std::function<std::string_view(WordId)> word;
  std::vector<Reach> reaches;
};

/// The alphabetically first of the ladders from `from` to the words farthest from it.
std::vector<std::string> longest_ladder_from(WordId from, const Survey& survey, PlainBfs& bfs) {
  bfs.run(from);
  bfs.run(std::vector<WordId>{bfs.farthest().begin(), bfs.farthest().end()}, 0);

  std::vector<std::string> ladder{std::string{survey.word(from)}};
  walk(survey.graph, bfs, from, [&](WordId word) { ladder.emplace_back(survey.word(word)); });
  return ladder;
}

/// Adds up the figures of some of a survey's components.
class Tally {
 public:
  explicit Tally(const Survey& survey) : survey_{&survey} {}

  void add(Component component) {
    check_cancelled(stats_.components);
    stats_.words += component.size;
    stats_.components += 1;
    stats_.largest_component = std::max<std::uint64_t>(stats_.largest_component, component.size);
    stats_.connected_pairs += std::uint64_t{component.size} * (component.size - 1) / 2;
    if (component.size == 1) {
      ++stats_.isolated;
      return;
    }
    for (WordId word = component.first; component.contains(word); ++word) {
      check_cancelled(word);
      add_reach(word);
      add_neighbors(word);
    }
  }

  [[nodiscard]] GraphStats result(PlainBfs& bfs) const {
    GraphStats stats = stats_;
    stats.edges = edge_ends_ / 2;
    if (stats.connected_pairs > 0) {
      stats.mean_distance =
          static_cast<double>(total_steps_) / static_cast<double>(2 * stats.connected_pairs);
      stats.diameter_ladder = longest_ladder_from(diameter_start_, *survey_, bfs);
    }
    return stats;
  }

 private:
  void add_reach(WordId word) {
    const Reach& reach = survey_->reaches[word];
    total_steps_ += reach.total_steps;
    if (reach.eccentricity < stats_.diameter) return;
    if (reach.eccentricity > stats_.diameter ||
        survey_->word(word) < survey_->word(diameter_start_)) {
      stats_.diameter = reach.eccentricity;
      diameter_start_ = word;
    }
  }

  void add_neighbors(WordId word) {
    const auto neighbors = static_cast<std::uint32_t>(survey_->graph.neighbors(word).size());
    edge_ends_ += neighbors;

    std::vector<ConnectedWord>& best = stats_.best_connected;
    if (best.size() == GraphStats::max_best_connected && neighbors < best.back().neighbors) return;
    const std::string_view text = survey_->word(word);
    const auto worse = std::ranges::find_if(best, [&](const ConnectedWord& other) {
      return other.neighbors != neighbors ? other.neighbors < neighbors : other.word > text;
    });
    best.insert(worse, {std::string{text}, neighbors});
    if (best.size() > GraphStats::max_best_connected) best.pop_back();
  }

  const Survey* survey_;
  GraphStats stats_;
  std::uint64_t edge_ends_ = 0;
  std::uint64_t total_steps_ = 0;  // Over ordered pairs.
  WordId diameter_start_ = 0;
};

GraphStats whole_stats(const Survey& survey) {
  Tally tally{survey};
  for (const Component& component : survey.components) tally.add(component);
  PlainBfs bfs{survey.graph};
  return tally.result(bfs);
}

/// No component of `survey` has words of two lengths.
std::vector<LengthStats> stats_by_length(const Survey& survey, const Lettering& lettering) {
  std::map<std::size_t, Tally> tallies;
  for (const Component& component : survey.components) {
    const std::size_t letters = lettering.count(survey.word(component.first));
    tallies.try_emplace(letters, survey).first->second.add(component);
  }
  PlainBfs bfs{survey.graph};
  std::vector<LengthStats> stats;
  stats.reserve(tallies.size());
  for (const auto& [letters, tally] : tallies) {
    stats.push_back({static_cast<std::uint32_t>(letters), tally.result(bfs)});
  }
  return stats;
}

}  // namespace

Stats compute_stats(const Index& index, const WorkOptions& work) {
  const IndexData& data = Internals::data(index);
  const std::vector<Component> components = index.components();
  const Survey whole{data.graph(), components, [&](WordId id) { return data.words()[id]; },
                     reach_of_each(data.graph(), components,
                                   {work.threads, work.progress, "Measuring distances"})};
  if (!index.info().moves.add_drop)
    return {whole_stats(whole), stats_by_length(whole, data.lettering())};

  const LengthGraph parted{data};
  const Survey by_length{
      parted.graph(), parted.components,
      [&](WordId id) { return data.words()[parted.index_ids[id]]; },
      reach_of_each(parted.graph(), parted.components,
                    {work.threads, work.progress, "Measuring distances by length"})};
  return {whole_stats(whole), stats_by_length(by_length, data.lettering())};
}

}  // namespace ladder
