#pragma once

// Divides a search from many words into jobs for BitBfs.

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <ladder/index.hpp>

#include "common/graph/bit_bfs.hpp"
#include "common/os/cancel.hpp"
#include "common/os/parallel.hpp"

namespace ladder {

/// The input of one BitBfs run.
struct SourceBlock {
  Component range;              ///< One component, or several consecutive small ones.
  std::vector<WordId> sources;  ///< Ascending.
};

/// Divides the chosen words of `components` into blocks. Isolated words are left out.
inline std::vector<SourceBlock> source_blocks(std::span<const Component> components,
                                              const std::function<bool(WordId)>& is_source) {
  std::vector<SourceBlock> blocks;
  for (auto next = components.begin(); next != components.end();) {
    Component range = *next++;
    if (range.size < 2) continue;
    // Consecutive small components share a block.
    while (next != components.end() && next->size > 1 && next->first == range.first + range.size &&
           range.size + next->size <= SourceSet::capacity) {
      range.size += next++->size;
    }
    for (WordId word = range.first; range.contains(word); ++word) {
      check_cancelled(word);
      if (!is_source(word)) continue;
      if (blocks.empty() || blocks.back().range != range ||
          blocks.back().sources.size() == SourceSet::capacity) {
        blocks.push_back({range, {}});
      }
      blocks.back().sources.push_back(word);
    }
  }
  return blocks;
}

/// Calls search(block) for each block, in parallel. make_search(range) gives each thread its own
/// `search` for a range, so that one set of buffers serves all of that range's blocks.
void search_blocks(std::span<const SourceBlock> blocks, const Workers& workers, auto make_search) {
  const std::size_t threads = thread_count(workers.threads);
  std::vector<Component> ranges(threads);
  std::vector<std::optional<decltype(make_search(Component{}))>> searches(threads);
  parallel_for(blocks.size(), workers, [&](std::size_t job, unsigned worker) {
    auto& search = searches[worker];
    if (std::exchange(ranges[worker], blocks[job].range) != blocks[job].range) search.reset();
    if (!search) search.emplace(make_search(blocks[job].range));
    (*search)(blocks[job]);
  });
}

}  // namespace ladder
