#include <ladder/stats.hpp>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include <boost/test/unit_test.hpp>

#include "query/questions/figures.hpp"
#include "query/questions/text/json.hpp"
#include "tests/support/dictionaries.hpp"
#include "tests/support/random_dictionary.hpp"

namespace ladder::test {
namespace {

std::vector<ConnectedWord> slow_best_connected(const Reference& reference) {
  std::vector<ConnectedWord> best;
  for (const std::string& word : reference.words()) {
    const auto neighbors = static_cast<std::uint32_t>(reference.neighbors(word).size());
    if (neighbors > 0) best.push_back({word, neighbors});
  }
  std::ranges::stable_sort(best, std::greater{}, &ConnectedWord::neighbors);
  best.resize(std::min(best.size(), GraphStats::max_best_connected));
  return best;
}

GraphStats slow_graph_stats(const Reference& reference) {
  GraphStats stats;
  std::uint64_t total_steps = 0;
  std::vector<std::pair<std::string, std::string>> farthest;
  for (const std::string& from : reference.words()) {
    const auto distances = reference.distances(from);
    stats.words += 1;
    stats.components += distances.begin()->first == from ? 1 : 0;
    stats.isolated += distances.size() == 1 ? 1 : 0;
    stats.largest_component = std::max<std::uint64_t>(stats.largest_component, distances.size());
    for (const auto& [to, steps] : distances) {
      if (to <= from) continue;
      stats.edges += steps == 1 ? 1 : 0;
      stats.connected_pairs += 1;
      total_steps += steps;
      if (steps > stats.diameter) farthest.clear();
      stats.diameter = std::max(stats.diameter, steps);
      if (steps == stats.diameter) farthest.emplace_back(from, to);
    }
  }
  if (stats.edges == 0) return stats;

  stats.mean_distance =
      static_cast<double>(total_steps) / static_cast<double>(stats.connected_pairs);
  std::set<Words> ladders;
  for (const auto& [from, to] : farthest) {
    if (from == farthest.front().first) ladders.insert(reference.shortest(from, to));
  }
  stats.diameter_ladder = *ladders.begin();
  stats.best_connected = slow_best_connected(reference);
  return stats;
}

Stats slow_stats(const Words& words, const Moves& moves) {
  Stats stats{slow_graph_stats(Reference{words, moves}), {}};
  std::map<std::size_t, Words> by_length;
  for (const std::string& word : words) by_length[Reference::letters(word).size()].push_back(word);
  for (const auto& [letters, some] : by_length) {
    stats.by_length.push_back(
        {static_cast<std::uint32_t>(letters), slow_graph_stats(Reference{some, moves})});
  }
  return stats;
}

std::string json(const Stats& stats) {
  std::string out;
  const auto add = [&out](std::uint32_t letters, const GraphStats& graph) {
    JsonObject object{out};
    for_each_field(graph, [&](const char* name, const auto& value) { object.add(name, value); });
    object.add("letters", letters).add("ladder", graph.diameter_ladder);
    for (const auto& [word, neighbors] : graph.best_connected) object.add(word, neighbors);
    object.end_line();
  };
  add(0, stats.whole);
  for (const auto& [letters, graph] : stats.by_length) add(letters, graph);
  return out;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(stats, *boost::unit_test::label("vectorized"))

BOOST_AUTO_TEST_CASE(figures_match_brute_force_under_every_move) {
  for (unsigned seed = 0; seed < 21; ++seed) {
    const RandomDictionary dictionary{seed};
    const Index index = dictionary.index(seed % 2 == 0 ? 0 : BuildOptions{}.max_table_bytes);
    BOOST_TEST_INFO(dictionary.describe());
    BOOST_TEST(json(compute_stats(index, {.threads = 1 + seed % 3})) ==
               json(slow_stats(dictionary.words(), dictionary.moves())));
  }
}

BOOST_AUTO_TEST_CASE(component_of_several_blocks_gives_the_same_on_any_number_of_threads) {
  const LargeDictionary dictionary;
  const Index index = index_of(dictionary.list);
  const GraphStats whole = slow_graph_stats(Reference{dictionary.words});
  BOOST_REQUIRE(whole.largest_component > 512);
  for (const unsigned threads : {1U, 2U, 5U}) {
    BOOST_TEST(json(compute_stats(index, {.threads = threads})) == json({whole, {{4, whole}}}));
  }
}

BOOST_AUTO_TEST_CASE(dictionary_without_edges_has_no_mean_and_no_ladder) {
  const GraphStats whole = compute_stats(index_of("cat dog horse")).whole;
  BOOST_TEST(whole.isolated == 3);
  BOOST_TEST(whole.diameter == 0);
  BOOST_TEST(!whole.mean_distance.has_value());
  BOOST_TEST(whole.diameter_ladder.empty());
  BOOST_TEST(whole.best_connected.empty());
}

BOOST_AUTO_TEST_CASE(progress_can_cancel) {
  const auto cancel = [](auto&&... /*news*/) { throw std::range_error{"cancelled"}; };
  BOOST_CHECK_THROW(compute_stats(index_of("cat cot"), {2, cancel}), std::range_error);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
