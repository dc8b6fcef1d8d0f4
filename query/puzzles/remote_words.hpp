#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/index.hpp>

#include "common/graph/graph.hpp"

namespace ladder {

/// Clears the flags of words that a few searches prove to be under `steps` from all they reach.
/// So a request for longer ladders than there are ends without a search from every word.
void keep_remote_words(Graph graph, std::span<const Component> components, std::uint32_t steps,
                       std::vector<bool>& flags);

}  // namespace ladder
