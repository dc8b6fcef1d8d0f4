#pragma once

#include <cstdint>
#include <vector>

#include <ladder/index.hpp>

#include "common/graph/graph.hpp"

namespace ladder {

/// An index's graph without the edges that add or drop a letter. Its words are numbered anew, so
/// that each of its own components is consecutive and alphabetical.
struct LengthGraph {
  explicit LengthGraph(const IndexData& index);

  [[nodiscard]] Graph graph() const { return {starts, targets}; }

  std::vector<WordId> index_ids;  ///< What the index calls each word.
  std::vector<Component> components;
  std::vector<std::uint32_t> starts{0};
  std::vector<WordId> targets;
};

}  // namespace ladder
