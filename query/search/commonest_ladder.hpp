#pragma once

#include "query/index/index_data.hpp"
#include "query/search/layers.hpp"

namespace ladder {

/// Of the ladders through `layers`, appends the alphabetically first of those whose words in
/// between have the least sum of ranks. There are at least two layers, and the index has ranks.
void append_commonest(const IndexData& index, const Layers& layers, Path& path);

}  // namespace ladder
