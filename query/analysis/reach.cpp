#include "query/analysis/reach.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"
#include "query/search/engines/engine.hpp"
#include "query/search/sweeps/plain_bfs.hpp"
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

/// A word and its pruned descendants.
struct Subtree {
  std::uint32_t degree = 0;  // Its edges that are not pruned; 0 if it is pruned, or not wanted.
  std::uint32_t size = 1;
  std::uint32_t height = 0;
  WordId parent = no_word;
};

/// Repeatedly prunes the words of degree 1, and returns them in that order. They need no BFS of
/// their own, so a tree or a chain takes only a few searches.
std::vector<WordId> prune_leaves(Graph graph, std::span<Subtree> subtrees) {
  std::vector<WordId> pruned;
  for (WordId word = 0; word < subtrees.size(); check_cancelled(word++)) {
    if (subtrees[word].degree == 1) pruned.push_back(word);
  }
  for (std::size_t i = 0; i < pruned.size(); check_cancelled(i++)) {
    Subtree& leaf = subtrees[pruned[i]];
    leaf.parent =
        first_neighbor(graph, pruned[i], [&](WordId id) { return subtrees[id].degree > 0; });
    if (leaf.parent == no_word) continue;
    leaf.degree = 0;
    Subtree& parent = subtrees[leaf.parent];
    parent.size += leaf.size;
    parent.height = std::max(parent.height, leaf.height + 1);
    if (--parent.degree == 1) pruned.push_back(leaf.parent);
  }
  std::erase_if(pruned, [&](WordId word) { return subtrees[word].parent == no_word; });
  return pruned;
}

}  // namespace

std::vector<Reach> reach_of_each(Graph graph, std::span<const Component> components,
                                 const std::function<bool(WordId)>& is_wanted,
                                 const Workers& workers) {
  std::vector<Subtree> subtrees;
  grow_cancellably(subtrees, graph.size());
  for (const Component& component : components) {
    for (WordId id = component.first; component.contains(id); check_cancelled(id++)) {
      if (is_wanted(id)) subtrees[id].degree = graph.starts[id + 1] - graph.starts[id];
    }
  }
  const std::vector<WordId> pruned = prune_leaves(graph, subtrees);
  const auto blocks = source_blocks(
      components, [&](WordId id) { return subtrees[id].parent == no_word && is_wanted(id); });

  std::vector<Reach> reaches;
  grow_cancellably(reaches, graph.size());
  search_blocks(blocks, workers, [&](Component range) {
    const StarGraph stars = StarGraph::with_stars(graph, range.first, range.size);
    return [&, bfs = BitBfs{stars}](const SourceBlock& block) mutable {
      bfs.start(block.sources);
      while (bfs.advance()) vectorized([&] { count_level(bfs, block.sources, reaches); });
    };
  });

  // A pruned word is a step closer than its parent to its own subtree, and a step further from the
  // rest. That gives its eccentricity too, unless its subtree has the parent's farthest word.
  PlainBfs bfs{graph};
  for (std::size_t i = pruned.size(); i-- > 0; check_cancelled(i)) {
    const Subtree& own = subtrees[pruned[i]];
    const auto [total_steps, others, eccentricity] = reaches[own.parent];
    const bool needs_search = eccentricity <= own.height + 1;
    if (needs_search) bfs.run(pruned[i]);
    reaches[pruned[i]] = {total_steps + others + 1 - own.size - own.size, others,
                          needs_search ? bfs.depth() : eccentricity + 1};
  }
  return reaches;
}

}  // namespace ladder
