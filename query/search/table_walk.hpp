#pragma once

// The first engine: search that was done ahead of time.
//
// A word's neighbors are one step closer to a target, as far, or one step further. So their
// distances modulo 3, which the target's row holds, tell which are closer.
//
// Both words must be in the component `place`, which has a table. Throws Error (damaged_index).

#include "query/index/index_data.hpp"
#include "query/search/layers.hpp"

namespace ladder {

/// Appends the alphabetically first of the shortest ladders, both ends included.
void walk_table(const IndexData& index, const Place& place, WordId from, WordId to, Path& path);

Layers table_layers(const IndexData& index, const Place& place, WordId from, WordId to);

}  // namespace ladder
