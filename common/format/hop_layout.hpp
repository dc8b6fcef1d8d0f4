#pragma once

// The "hops" section. A component's table has a row for each goal. A row says, for every word of
// the component, which of its neighbors is the first that is closer to the goal, in as few bits as
// that word's neighbors need. It ends in a checksum, as a row of distances does.

#include <bit>
#include <cstdint>

#include "common/graph/graph.hpp"

namespace ladder::layout {

/// The bits that `word` has in each row. It must have a neighbor.
inline std::uint32_t hop_bits(const Graph& graph, WordId word) {
  return static_cast<std::uint32_t>(
      std::bit_width(graph.starts[word + 1] - graph.starts[word] - 1));
}

/// The 64-bit cells of a row of so many bits, its checksum included.
constexpr std::uint64_t hop_row_cells(std::uint64_t bits) { return (bits + 63) / 64 + 1; }

}  // namespace ladder::layout
