#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <ladder/index.hpp>

#include "common/graph/graph.hpp"
#include "common/os/parallel.hpp"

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

/// The reach of each wanted word of `components`, by id. All other words are left at zero.
std::vector<Reach> reach_of_each(Graph graph, std::span<const Component> components,
                                 const std::function<bool(WordId)>& is_wanted,
                                 const Workers& workers);

}  // namespace ladder
