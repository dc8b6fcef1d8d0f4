#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/rules.hpp>

#include "common/graph/graph.hpp"
#include "indexer/pipeline/find_edges.hpp"

namespace ladder {

/// The graph as the index stores it, with the words numbered by component, then alphabetically.
struct WordGraph {
  std::vector<std::uint32_t> positions;        ///< Each id's position in the word list.
  std::vector<std::uint32_t> component_sizes;  ///< In the order of the ids: descending.
  std::vector<std::uint32_t> starts;
  std::vector<WordId> targets;

  [[nodiscard]] Graph view() const { return {starts, targets}; }
};

/// Builds a Boost adjacency_list of `cliques`, takes its components, and flattens it.
/// `alphabetical` has the position of every word, in alphabetical order.
WordGraph make_word_graph(const Cliques& cliques, Positions alphabetical);

}  // namespace ladder
