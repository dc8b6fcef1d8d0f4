#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "common/graph/graph.hpp"

namespace ladder {

/// The words [first, first + size) of a graph, which no edge may leave, with some cliques stored as
/// stars: in place of its edges, such a clique has a center, which is linked to each of its words.
/// A union over a word's neighbors can be computed at the centers first, so a thousand Chinese
/// words that share a first letter cost two thousand links, not a million.
///
/// The centers are numbered after the words. It refers to the graph, and is cheap to copy.
class StarGraph {
 public:
  /// With no stars.
  StarGraph(Graph graph, WordId first, std::uint32_t size)
      : graph_{graph},
        links_{graph.starts.subspan(first, size + 1), graph.targets},
        first_{first},
        size_{size} {}

  /// With a star for each large clique, if the graph is dense. No edge is in two of them.
  static StarGraph with_stars(Graph graph, WordId first, std::uint32_t size);

  [[nodiscard]] StarGraph without_stars() const { return {graph_, first_, size_}; }

  [[nodiscard]] WordId first() const { return first_; }
  [[nodiscard]] WordId first_center() const { return first_ + size_; }
  [[nodiscard]] WordId end() const { return first_ + links_.size(); }

  /// For a center, its words. For a word, its centers and the neighbors that share none with it.
  [[nodiscard]] std::span<const WordId> links(WordId node) const {
    return links_.neighbors(node - first_);
  }

 private:
  std::shared_ptr<const void> storage_;
  Graph graph_;
  Graph links_;  // Indexed by id - first_.
  WordId first_;
  std::uint32_t size_;
};

}  // namespace ladder
