#include "query/analysis/reach.hpp"

#include <algorithm>
#include <functional>
#include <mutex>
#include <utility>

#include "common/graph/sweep_search.hpp"
#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"
#include "query/search/sweeps/source_blocks.hpp"

namespace ladder {
namespace {

void add(Reach& reach, const Reach& more) {
  reach.total_steps += more.total_steps;
  reach.others += more.others;
  reach.eccentricity = std::max(reach.eccentricity, more.eccentricity);
}

/// How far each word of the block's range is from its sources. Distance is symmetric, so these add
/// up, over all the blocks, to how far the word is from all the others.
std::vector<Reach> reach_to_sources(BitBfs& bfs, const SourceBlock& block) {
  std::vector<Reach> reaches(block.range.size);
  bfs.start(block.sources);
  while (bfs.advance()) {
    vectorized([&] {
      const std::uint32_t depth = bfs.depth();
      for (const WordId word : bfs.level()) {
        const std::uint32_t sources = size_of(bfs.arrivals(word));
        add(reaches[word - block.range.first], {std::uint64_t{sources} * depth, sources, depth});
      }
    });
  }
  return reaches;
}

/// How far one word is from the sources of a sweep. The loop compiles to vector instructions.
Reach reach_of(const SweepSearch::Steps& all_steps) {
  std::uint64_t total = 0;
  std::uint32_t others = 0;
  std::uint32_t most = 0;
  for (const std::uint32_t found : all_steps) {
    const std::uint32_t steps = found % SweepSearch::unreached;
    total += steps;
    others += std::min(steps, 1U);
    most = std::max(most, steps);
  }
  return {total, others, most};
}

/// How far each word of a long range is from the block's sources.
std::vector<Reach> reach_to_sources(const SweepOrder& order, const SourceBlock& block) {
  std::vector<Reach> reaches(block.range.size);
  SweepSearch search{order};
  for (std::span sources{block.sources}; !sources.empty();) {
    const auto count = std::min<std::size_t>(sources.size(), SweepSearch::capacity);
    search.run(sources.front(), static_cast<std::uint32_t>(count));
    sources = sources.subspan(count);
    vectorized([&] {
      search.for_each([&](WordId word, const SweepSearch::Steps& all_steps) {
        add(reaches[word - block.range.first], reach_of(all_steps));
      });
    });
  }
  return reaches;
}

/// Whichever of those suits `range`, with its buffers.
std::function<std::vector<Reach>(const SourceBlock&)> reach_finder(Graph graph, Component range) {
  if (auto order = SweepOrder::if_long(graph, range.first, range.size)) {
    return [order = std::move(*order)](const SourceBlock& block) {
      return reach_to_sources(order, block);
    };
  }
  const StarGraph stars = StarGraph::with_stars(graph, range.first, range.size);
  return [bfs = BitBfs{stars}](const SourceBlock& block) mutable {
    return reach_to_sources(bfs, block);
  };
}

}  // namespace

Reach reach_of(const PlainBfs& bfs) {
  Reach reach;
  for (const WordId word : bfs.reached()) {
    const std::uint32_t steps = bfs.steps(word);
    if (steps > 0) add(reach, {steps, 1, steps});
  }
  return reach;
}

std::vector<Reach> reach_of_each(Graph graph, std::span<const Component> components,
                                 const Workers& workers) {
  std::vector<Reach> reaches;
  grow_cancellably(reaches, graph.size());
  std::mutex mutex;
  const auto blocks = source_blocks(components, [](WordId /*word*/) { return true; });
  search_blocks(blocks, workers, [&](Component range) {
    return [&, find = reach_finder(graph, range)](const SourceBlock& block) {
      const std::vector<Reach> partial = find(block);
      const std::scoped_lock lock{mutex};
      for (WordId i = 0; i < partial.size(); ++i) add(reaches[block.range.first + i], partial[i]);
    };
  });
  return reaches;
}

}  // namespace ladder
