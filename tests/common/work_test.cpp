// parallel_for and the bit-parallel BFS.

#include <atomic>
#include <numeric>
#include <random>
#include <set>
#include <stdexcept>

#include <boost/test/unit_test.hpp>

#include "common/graph/bit_bfs.hpp"
#include "common/os/parallel.hpp"

namespace ladder::test {
namespace {

constexpr std::uint32_t unreached = ~0U;

/// Random edges among the words from `first` on. It need not be connected.
struct RandomGraph {
  RandomGraph(unsigned seed, WordId first, std::uint32_t size, std::size_t edges) {
    std::mt19937 random{seed};
    std::vector<std::set<WordId>> lists(first + size);
    for (std::size_t edge = 0; edge < edges; ++edge) {
      const auto a = static_cast<WordId>(first + random() % size);
      const auto b = static_cast<WordId>(first + random() % size);
      lists[a].insert(b);
      lists[b].insert(a);
    }
    for (const auto& list : lists) {
      targets.insert(targets.end(), list.begin(), list.end());
      starts.push_back(static_cast<std::uint32_t>(targets.size()));
    }
  }

  std::vector<std::uint32_t> starts{0};
  std::vector<WordId> targets;
};

std::vector<std::uint32_t> plain_distances(const Graph& graph, WordId source) {
  std::vector<std::uint32_t> distances(graph.size(), unreached);
  distances[source] = 0;
  std::vector<WordId> queue{source};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const WordId neighbor : graph.neighbors(queue[head])) {
      if (distances[neighbor] != unreached) continue;
      distances[neighbor] = distances[queue[head]] + 1;
      queue.push_back(neighbor);
    }
  }
  return distances;
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_bit_parallel_search_agrees_with_one_source_at_a_time) {
  constexpr WordId first = 7;
  constexpr std::uint32_t size = 600;
  for (unsigned seed = 1; seed <= 3; ++seed) {
    const RandomGraph random{seed, first, size, 400 * seed};
    const Graph graph{random.starts, random.targets};
    const StarGraph stars{graph, first, size};
    BitBfs bfs{stars};
    for (const std::size_t sources : {SourceSet::capacity, std::size_t{1}, std::size_t{65}}) {
      std::vector found(sources, std::vector(graph.size(), unreached));
      std::vector<WordId> ids(sources);
      std::iota(ids.begin(), ids.end(), first + 3);
      bfs.start(ids);
      do {
        for (const WordId word : bfs.level()) {
          for (std::size_t source = 0; source < sources; ++source) {
            if (bfs.arrivals(word).has(source)) found[source][word] = bfs.depth();
          }
        }
      } while (bfs.advance());
      for (WordId source = 0; source < sources; ++source) {
        BOOST_REQUIRE_MESSAGE(found[source] == plain_distances(graph, first + 3 + source),
                              "seed " << seed << ", source " << source << " of " << sources);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(each_job_runs_once_and_progress_counts_them_in_order) {
  std::vector<int> runs(500);
  std::vector<std::uint64_t> heard;
  const Progress listen = [&](auto /*task*/, std::uint64_t done, auto /*total*/) {
    heard.push_back(done);
  };
  parallel_for(runs.size(), {4, listen},
               [&](std::size_t job, unsigned /*worker*/) { ++runs[job]; });

  std::vector<std::uint64_t> expected(runs.size());
  std::iota(expected.begin(), expected.end(), 1);
  BOOST_TEST(runs == std::vector<int>(runs.size(), 1));
  BOOST_TEST(heard == expected);
}

BOOST_AUTO_TEST_CASE(progress_that_throws_cancels_the_work) {
  std::atomic<int> started{0};
  const Progress cancel = [](auto... /*figures*/) { throw std::domain_error{"cancelled"}; };
  BOOST_CHECK_THROW(parallel_for(1000, {4, cancel}, [&](auto... /*job*/) { ++started; }),
                    std::domain_error);
  BOOST_TEST(started <= 4);
}

}  // namespace ladder::test
