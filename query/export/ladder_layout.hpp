#pragma once

#include <cstdint>
#include <vector>

#include <ladder/ladder_graph.hpp>

namespace ladder {

/// The nodes of each layer, from left to right.
using Layers = std::vector<std::vector<std::uint32_t>>;

/// An order in which few steps cross, and never more than in alphabetical order.
Layers arrange_layers(const LadderGraph& ladders);

}  // namespace ladder
