#pragma once

// Searching from many words: the jobs for a BitBfs.

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <ladder/index.hpp>

#include "common/graph/bit_bfs.hpp"
#include "common/os/parallel.hpp"

namespace ladder {

/// One start of a BitBfs.
struct SourceBlock {
  Component range;              ///< One component, or several small ones side by side.
  std::vector<WordId> sources;  ///< Ascending.
};

/// Parts the chosen words of `components` into blocks. Isolated words are left out.
std::vector<SourceBlock> source_blocks(std::span<const Component> components,
                                       const std::function<bool(WordId)>& is_source);

/// Calls search(block) for each block, in parallel. make_search(range) gives each thread its own
/// `search` for a range, so that one set of buffers serves all of that range's blocks.
template <class MakeSearch>
void search_blocks(std::span<const SourceBlock> blocks, const Workers& workers,
                   MakeSearch make_search) {
  struct Scratch {
    Component range;
    std::optional<decltype(make_search(Component{}))> search;
  };
  std::vector<Scratch> scratches(thread_count(workers.threads));
  parallel_for(blocks.size(), workers, [&](std::size_t job, unsigned worker) {
    Scratch& scratch = scratches[worker];
    if (!scratch.search || scratch.range != blocks[job].range) {
      scratch.range = blocks[job].range;
      scratch.search.reset();
      scratch.search.emplace(make_search(scratch.range));
    }
    (*scratch.search)(blocks[job]);
  });
}

}  // namespace ladder
