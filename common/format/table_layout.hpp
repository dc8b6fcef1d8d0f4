#pragma once

// The "tables" section. A component's table has a row for each of its words. A row holds that
// word's distance to every word of the component, modulo 3 and in two bits, and then a checksum.
//
// The "hoptable" section gives the next word on the first ladder to each goal. Every word of a
// component has a node, which lists its neighbors, and a goal's row picks one entry of each node,
// in four bits. If the neighbors do not fit, the last entry is an overflow node that has the rest.

#include <array>
#include <cstdint>
#include <span>

#include "common/format/hash.hpp"

namespace ladder::layout {

inline constexpr std::uint32_t residues_per_cell = 32;

/// The 64-bit cells of a row, its checksum included.
constexpr std::uint64_t row_cells(std::uint64_t component_size) {
  return (component_size + residues_per_cell - 1) / residues_per_cell + 1;
}

constexpr std::uint64_t table_cells(std::uint64_t component_size) {
  return component_size * row_cells(component_size);
}

/// A *residue* is a distance modulo 3. `column` is a word's position in its component, from 0.
inline unsigned residue(const std::uint64_t* row, std::uint32_t column) {
  return (row[column / residues_per_cell] >> (column % residues_per_cell * 2)) & 3U;
}

/// The residue of a distance that is one less: 2, 0 and 1 for 0, 1 and 2.
constexpr unsigned closer(unsigned residue) { return (0b01'00'10U >> (2 * residue)) & 3U; }

/// Node numbers within a component: its words come first, in id order, and then the overflow nodes.
using HopNode = std::array<std::uint16_t, 16>;
inline constexpr std::uint32_t max_hop_nodes = 1U << 15;

/// The 64-bit cells of a component's nodes, and of each row after them. Both end in a checksum.
constexpr std::uint64_t hop_node_cells(std::uint64_t nodes) { return nodes * 4 + 1; }
constexpr std::uint64_t hop_row_cells(std::uint64_t nodes) { return (nodes + 15) / 16 + 1; }

/// The expected value of a row's last cell.
inline std::uint64_t row_checksum(std::span<const std::uint64_t> row) {
  return checksum(std::as_bytes(row.first(row.size() - 1)));
}

}  // namespace ladder::layout
