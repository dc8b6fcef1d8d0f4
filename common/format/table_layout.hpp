#pragma once

// The "tables" section. A component's table has a row for each of its words. A row holds that
// word's distance to every word of the component, modulo 3 and in two bits, and then a checksum.
//
// The "hops" section has a row for each goal too. It says, for every word of the component, which
// of its neighbors is the first that is closer to the goal, in as few bits as that word's neighbors
// need. It also ends in a checksum.

#include <bit>
#include <cstdint>
#include <span>

#include "common/format/hash.hpp"
#include "common/graph/graph.hpp"

namespace ladder::layout {

inline constexpr std::uint32_t residues_per_cell = 32;

/// The 64-bit cells of a row, its checksum included.
constexpr std::uint64_t row_cells(std::uint64_t component_size) {
  return (component_size + residues_per_cell - 1) / residues_per_cell + 1;
}

constexpr std::uint64_t table_cells(std::uint64_t component_size) {
  return component_size * row_cells(component_size);
}

/// `column` counts the words of the component from 0.
inline unsigned residue(const std::uint64_t* row, std::uint32_t column) {
  return (row[column / residues_per_cell] >> (column % residues_per_cell * 2)) & 3U;
}

/// The residue of a distance that is one less: 2, 0 and 1 for 0, 1 and 2.
constexpr unsigned closer(unsigned residue) { return (0b01'00'10U >> (2 * residue)) & 3U; }

/// The bits that `word` has in each row of hops. It must have a neighbor.
inline std::uint32_t hop_bits(const Graph& graph, WordId word) {
  return static_cast<std::uint32_t>(
      std::bit_width(graph.starts[word + 1] - graph.starts[word] - 1));
}

/// The 64-bit cells of a row of hops of so many bits, its checksum included.
constexpr std::uint64_t hop_row_cells(std::uint64_t bits) { return (bits + 63) / 64 + 1; }

/// What the last cell of a row should be.
inline std::uint64_t row_checksum(std::span<const std::uint64_t> row) {
  return checksum(std::as_bytes(row.first(row.size() - 1)));
}

}  // namespace ladder::layout
