#pragma once

#include <vector>

#include <ladder/rules.hpp>

namespace ladder {

/// The words of one ladder, in order.
using Path = std::vector<WordId>;

/// The words on all the shortest ladders: element k has those that are k steps from the start, in
/// ascending order. Every edge from one layer to the next is on a shortest ladder.
using Layers = std::vector<std::vector<WordId>>;

}  // namespace ladder
