#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/index.hpp>

#include "common/graph/graph.hpp"
#include "common/os/parallel.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {

/// How far one word is from the others of its component.
struct Reach {
  std::uint64_t total_steps = 0;
  std::uint32_t others = 0;
  std::uint32_t eccentricity = 0;
};

/// The reach of the word that `bfs` last ran from.
Reach reach_of(const PlainBfs& bfs);

/// The reach of each word of `components`, by id. The graph's other words are left at zero.
std::vector<Reach> reach_of_each(Graph graph, std::span<const Component> components,
                                 const Workers& workers);

}  // namespace ladder
