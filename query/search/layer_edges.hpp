#pragma once

#include <algorithm>
#include <cstddef>

#include "query/index/index_data.hpp"
#include "query/search/layers.hpp"

namespace ladder {

/// Calls visit(position) for each word of the next layer that can follow `word` of `layer`.
template <class Visit>
void for_each_follower(const IndexData& index, const Layers& layers, std::size_t layer, WordId word,
                       Visit visit) {
  const std::vector<WordId>& next = layers[layer + 1];
  // An end, which may be unlisted, is one step from all of the layer beside it.
  if (layer == 0 || layer + 2 == layers.size()) {
    for (std::size_t position = 0; position < next.size(); ++position) visit(position);
    return;
  }
  bool any = false;
  for (const WordId neighbor : index.graph().neighbors(word)) {
    const auto found = std::lower_bound(next.begin(), next.end(), neighbor);
    if (found == next.end() || *found != neighbor) continue;
    visit(static_cast<std::size_t>(found - next.begin()));
    any = true;
  }
  index.file().expect(any, "its edges disagree with each other or with its tables");
}

}  // namespace ladder
