#pragma once

// What a picture of ladders shows, and in what order.

#include <cstdint>
#include <string_view>
#include <vector>

#include <ladder/ladder_graph.hpp>

namespace ladder {

struct Tile {
  std::string_view letter;
  bool changed = false;  ///< By some step to its word.
};

/// The tiles of each node, from left to right, so that Hebrew and Arabic start at the right.
std::vector<std::vector<Tile>> tiles_of(const LadderGraph& ladders);

/// The nodes of each layer from left to right, in an order in which few steps cross, and never
/// more than in alphabetical order.
std::vector<std::vector<std::uint32_t>> arrange_layers(const LadderGraph& ladders);

}  // namespace ladder
