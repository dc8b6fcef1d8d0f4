#include <ladder/stats.hpp>

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <span>

#include <boost/graph/biconnected_components.hpp>

#include <ladder/boost_graph.hpp>

#include "common/os/cancel.hpp"
#include "query/analysis/reach.hpp"
#include "query/index/index_data.hpp"
#include "query/search/engines/engine.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {
namespace {

bool is_any_word(WordId /*id*/) { return true; }

/// The statistics of the words `ids`, which no edge of `graph` may leave.
GraphStats summarize(const WordTable& words, Graph graph, std::span<const WordId> ids,
                     std::span<const Reach> reaches) {
  GraphStats stats;
  stats.words = ids.size();
  std::map<std::uint64_t, std::uint64_t> words_by_size;  // By the size of their component.
  std::uint64_t total_steps = 0;
  std::vector<WordId> connected;
  for (const WordId id : ids) {
    check_cancelled(id);
    const std::uint64_t size = reaches[id].others + 1;
    ++words_by_size[size];
    stats.largest_component = std::max(stats.largest_component, size);
    stats.edges += graph.neighbors(id).size();
    stats.connected_pairs += size - 1;
    total_steps += reaches[id].total_steps;
    if (size > 1) connected.push_back(id);
  }
  for (const auto& [size, count] : words_by_size) stats.components += count / size;
  stats.isolated = ids.size() - connected.size();
  if (connected.empty()) return stats;
  stats.mean_distance =
      static_cast<double>(total_steps) / static_cast<double>(stats.connected_pairs);
  stats.edges /= 2;  // Edges and pairs were counted from both ends.
  stats.connected_pairs /= 2;

  // The connected words with the greatest measure(id), and alphabetically among equals.
  const auto greatest = [&](std::size_t count, auto measure) {
    std::vector<WordId> best(std::min(count, connected.size()));
    std::ranges::partial_sort_copy(connected, best, [&](WordId a, WordId b) {
      return measure(a) != measure(b) ? measure(a) > measure(b) : words[a] < words[b];
    });
    return best;
  };
  const auto degree = [&](WordId id) {
    return static_cast<std::uint32_t>(graph.neighbors(id).size());
  };
  for (const WordId id : greatest(GraphStats::max_best_connected, degree)) {
    stats.best_connected.push_back({std::string{words[id]}, degree(id)});
  }

  const WordId start = greatest(1, [&](WordId id) { return reaches[id].eccentricity; }).front();
  stats.diameter = reaches[start].eccentricity;
  PlainBfs bfs{graph};
  bfs.run(start);
  std::vector<WordId> farthest{bfs.reached().begin(), bfs.reached().end()};
  std::erase_if(farthest, [&](WordId id) { return bfs.steps(id) < bfs.depth(); });
  bfs.run(farthest, 0);
  stats.diameter_ladder.emplace_back(words[start]);
  walk(graph, bfs, start, [&](WordId id) { stats.diameter_ladder.emplace_back(words[id]); });
  return stats;
}

/// The reach of every word, in a graph whose components are not ranges of ids. A multi-source BFS
/// needs them to be, so it runs on a renumbered copy.
std::vector<Reach> reach_by_renumbering(Graph graph, const Workers& workers) {
  std::vector<WordId> new_ids(graph.size(), no_word), targets;
  std::vector<std::uint32_t> starts{0};
  std::vector<Component> components;
  PlainBfs bfs{graph};
  for (WordId root = 0, next = 0; root < graph.size(); check_cancelled(root++)) {
    if (new_ids[root] != no_word) continue;
    bfs.run(root);
    std::vector<WordId> members{bfs.reached().begin(), bfs.reached().end()};
    // A forged index may have one-way edges, into a component that is already numbered.
    if (std::ranges::any_of(members, [&](WordId id) { return new_ids[id] != no_word; }))
      return std::vector<Reach>(graph.size());
    sort_cancellably(members);  // This keeps each list of neighbors in order.
    components.push_back({next, static_cast<std::uint32_t>(members.size())});
    for (const WordId id : members) new_ids[id] = next++;
    for (const WordId id : members) {
      check_cancelled(id);
      for (const WordId neighbor : graph.neighbors(id)) targets.push_back(new_ids[neighbor]);
      starts.push_back(static_cast<std::uint32_t>(targets.size()));
    }
  }
  const auto renumbered = reach_of_each({starts, targets}, components, is_any_word, workers);
  std::vector<Reach> reaches(graph.size());
  for (WordId id = 0; id < graph.size(); ++id) reaches[id] = renumbered[new_ids[id]];
  return reaches;
}

/// Boost copies its visitors, so this one holds a pointer.
struct CancellingVisitor : boost::default_dfs_visitor {
  CancelPoller* poller;

  void discover_vertex(WordId /*word*/, const BoostGraph& /*graph*/) const { poller->add_work(); }
  void examine_edge(BoostGraph::Edge /*edge*/, const BoostGraph& /*graph*/) const {
    poller->add_work();
  }
};

}  // namespace

Stats compute_stats(const Index& index, const WorkOptions& work) {
  const IndexData& data = Internals::data(index);
  Graph graph = data.graph();
  std::vector<WordId> all(graph.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<Reach> reaches = reach_of_each(graph, index.components(), is_any_word,
                                             {work.threads, work.progress, "Measuring distances"});
  Stats stats{summarize(data.words(), graph, all, reaches), {}};

  std::vector<std::uint32_t> letters(graph.size());
  std::map<std::uint32_t, std::vector<WordId>> by_length;
  for (const WordId id : all) {
    check_cancelled(id);
    letters[id] = static_cast<std::uint32_t>(data.lettering().count(data.words()[id]));
    by_length[letters[id]].push_back(id);
  }

  // The statistics of one length leave out the edges that add or drop a letter.
  std::vector<std::uint32_t> starts{0};
  std::vector<WordId> targets;
  if (index.info().moves.add_drop) {
    CancelPoller poller;
    for (const WordId id : all) {
      poller.add_work(1 + graph.neighbors(id).size());
      std::ranges::copy_if(graph.neighbors(id), std::back_inserter(targets),
                           [&](WordId neighbor) { return letters[neighbor] == letters[id]; });
      starts.push_back(static_cast<std::uint32_t>(targets.size()));
    }
    graph = {starts, targets};
    reaches =
        reach_by_renumbering(graph, {work.threads, work.progress, "Measuring distances by length"});
  }
  for (const auto& [length, ids] : by_length) {
    stats.by_length.push_back({length, summarize(data.words(), graph, ids, reaches)});
  }
  return stats;
}

std::vector<WordId> cut_words(const Index& index) {
  CancelPoller poller;
  std::vector<WordId> found;
  boost::articulation_points(BoostGraph{index}, std::back_inserter(found),
                             boost::visitor(CancellingVisitor{{}, &poller}));
  Internals::data(index).sort_alphabetically(found);
  return found;
}

}  // namespace ladder
