#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <ladder/ladder_graph.hpp>

namespace ladder {

struct Tile {
  std::string_view letter;
  bool changed = false;  ///< Whether any step that leads to this word changes it.
};

/// The tiles of each node, from left to right. Right-to-left words, as in Hebrew, are reversed.
std::vector<std::vector<Tile>> tiles_of(const LadderGraph& ladders);

/// The nodes of each layer from left to right, ordered to reduce edge crossings. The result never
/// has more crossings than alphabetical order.
std::vector<std::vector<std::uint32_t>> arrange_layers(const LadderGraph& ladders);

}  // namespace ladder
