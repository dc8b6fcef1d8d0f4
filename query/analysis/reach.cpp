#include "query/analysis/reach.hpp"

#include <array>
#include <bit>
#include <cstddef>

#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"
#include "query/search/sweeps/source_blocks.hpp"

namespace ladder {
namespace {

/// Adds the words of the current level to the reach of each source that has just arrived at them.
void count_level(const BitBfs& bfs, std::span<const WordId> sources, std::span<Reach> reaches) {
  // One binary counter per source, bit-sliced into one set per digit. A digit's inputs go through a
  // full adder in pairs, so a word costs one adder on average. Bit d of `added` is set while an
  // input to digit d waits for its pair.
  std::array<SourceSet, 32> sums, waiting;
  std::size_t added = 0;
  for (const WordId word : bfs.level()) {
    SourceSet carry = bfs.arrivals(word);
    const int last = std::countr_one(added++);
    for (int digit = 0; digit < last; ++digit) {
      const SourceSet both = sums[digit] & waiting[digit], one = sums[digit] ^ waiting[digit];
      sums[digit] = one ^ carry;
      carry = both | (one & carry);
    }
    waiting[last] = carry;
  }
  for (std::size_t digit = 0; added >> digit != 0; ++digit) {
    const auto count = [&](std::size_t i) { reaches[sources[i]].add(1U << digit, bfs.depth()); };
    sums[digit].for_each(count);
    if (((added >> digit) & 1U) != 0) waiting[digit].for_each(count);
  }
}

}  // namespace

std::vector<Reach> reach_of_each(Graph graph, std::span<const Component> components,
                                 const std::function<bool(WordId)>& is_wanted,
                                 const Workers& workers) {
  std::vector<Reach> reaches;
  grow_cancellably(reaches, graph.size());
  search_blocks(source_blocks(components, is_wanted), workers, [&](Component range) {
    const StarGraph stars = StarGraph::with_stars(graph, range.first, range.size);
    return [&, bfs = BitBfs{stars}](const SourceBlock& block) mutable {
      bfs.start(block.sources);
      while (bfs.advance()) vectorized([&] { count_level(bfs, block.sources, reaches); });
    };
  });
  return reaches;
}

}  // namespace ladder
