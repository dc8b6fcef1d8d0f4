#include "query/analysis/reach.hpp"

#include <algorithm>
#include <mutex>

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
    const StarGraph stars = StarGraph::with_stars(graph, range.first, range.size);
    return [&, bfs = BitBfs{stars}](const SourceBlock& block) mutable {
      const std::vector<Reach> partial = reach_to_sources(bfs, block);
      const std::scoped_lock lock{mutex};
      for (WordId i = 0; i < partial.size(); ++i) add(reaches[block.range.first + i], partial[i]);
    };
  });
  return reaches;
}

}  // namespace ladder
