#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "query/search/sweeps/source_blocks.hpp"

namespace ladder {

/// How far one word is from the others of its component.
struct Reach {
  std::uint64_t total_steps = 0;
  std::uint32_t others = 0;
  std::uint32_t eccentricity = 0;

  /// Counts some words that are `steps` away. Add the nearest first.
  void add(std::uint32_t words, std::uint32_t steps) {
    total_steps += std::uint64_t{words} * steps;
    others += words;
    eccentricity = steps;
  }
};

/// The reach of each source of `blocks`, by id. The graph's other words are left at zero.
std::vector<Reach> reach_of_each(Graph graph, std::span<const SourceBlock> blocks,
                                 const Workers& workers);

}  // namespace ladder
