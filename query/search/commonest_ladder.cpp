#include "query/search/commonest_ladder.hpp"

#include <limits>

#include "query/search/layer_edges.hpp"

namespace ladder {

void append_commonest(const IndexData& index, const Layers& layers, Path& path) {
  /// The best way on from a word: the sum of its ranks, and its position in the next layer.
  struct Way {
    std::uint64_t ranks = std::numeric_limits<std::uint64_t>::max();
    std::size_t next = 0;
  };
  const auto ranks = index.contents().ranks.items;
  const WordTable& words = index.words();

  std::vector<std::vector<Way>> ways(layers.size());
  ways.back() = {{0, 0}};
  for (std::size_t layer = layers.size() - 1; layer-- > 0;) {
    const std::vector<WordId>& next = layers[layer + 1];
    for (const WordId word : layers[layer]) {
      Way best;
      for_each_follower(index, layers, layer, word, [&](std::size_t position) {
        const std::uint64_t sum = ways[layer + 1][position].ranks;
        if (sum < best.ranks ||
            (sum == best.ranks && words[next[position]] < words[next[best.next]])) {
          best = {sum, position};
        }
      });
      if (layer > 0) best.ranks += ranks[word];
      ways[layer].push_back(best);
    }
  }

  std::size_t position = 0;
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    path.push_back(layers[layer][position]);
    position = ways[layer][position].next;
  }
}

}  // namespace ladder
