// Sweeps down and up the layers, sorting each by the mean place of its words' neighbors in the
// layer before (Sugiyama's barycenter method), and keeps the best order that it sees.

#include "query/export/ladder_layout.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

constexpr int sweeps = 8;

class Arrangement {
 public:
  explicit Arrangement(const LadderGraph& ladders)
      : layers_(ladders.length()),
        places_(ladders.nodes().size()),
        above_(places_.size()),
        below_(places_.size()) {
    for (std::uint32_t node = 0; node < places_.size(); ++node) {
      const LadderGraph::Node& own = ladders.nodes()[node];
      places_[node] = layers_[own.layer].size();
      layers_[own.layer].push_back(node);
      below_[node].assign(own.next.begin(), own.next.end());
      for (const std::uint32_t next : own.next) above_[next].push_back(node);
    }
  }

  [[nodiscard]] const Layers& layers() const { return layers_; }

  void sweep_down() {
    for (std::size_t layer = 1; layer < layers_.size(); ++layer) sort_layer(layer, above_);
  }

  void sweep_up() {
    for (std::size_t layer = layers_.size(); layer > 1; --layer) sort_layer(layer - 2, below_);
  }

  [[nodiscard]] std::uint64_t crossings() const {
    std::uint64_t count = 0;
    for (std::size_t layer = 1; layer < layers_.size(); ++layer) count += crossings_above(layer);
    return count;
  }

 private:
  using Links = std::vector<std::vector<std::uint32_t>>;

  void sort_layer(std::size_t layer, const Links& links) {
    std::vector<std::uint32_t>& nodes = layers_[layer];
    std::vector<double> means;
    for (const std::uint32_t node : nodes) {
      check_cancelled(node);
      std::size_t total = 0;
      for (const std::uint32_t other : links[node]) total += places_[other];
      means.push_back(static_cast<double>(total) /
                      static_cast<double>(std::max<std::size_t>(links[node].size(), 1)));
    }
    std::ranges::stable_sort(nodes, {}, [&](std::uint32_t node) { return means[places_[node]]; });
    for (std::size_t place = 0; place < nodes.size(); ++place) places_[nodes[place]] = place;
  }

  /// Goes from left to right. A step crosses each earlier one that starts further right, and a
  /// Fenwick tree over the places from the right counts those.
  [[nodiscard]] std::uint64_t crossings_above(std::size_t layer) const {
    const std::size_t width = layers_[layer - 1].size();
    std::vector<std::uint64_t> tree(width + 1);
    std::uint64_t count = 0;
    for (const std::uint32_t node : layers_[layer]) {
      for (const std::uint32_t start : above_[node]) {
        for (std::size_t i = width - places_[start] - 1; i > 0; i &= i - 1) count += tree[i];
      }
      for (const std::uint32_t start : above_[node]) {
        for (std::size_t i = width - places_[start]; i <= width; i += i & -i) ++tree[i];
      }
    }
    return count;
  }

  Layers layers_;
  std::vector<std::size_t> places_;
  Links above_, below_;
};

}  // namespace

Layers arrange_layers(const LadderGraph& ladders) {
  Arrangement arrangement{ladders};
  Layers best = arrangement.layers();
  std::uint64_t fewest = arrangement.crossings();
  for (int sweep = 0; sweep < sweeps && fewest > 0; ++sweep) {
    if (sweep % 2 == 0) {
      arrangement.sweep_down();
    } else {
      arrangement.sweep_up();
    }
    if (const std::uint64_t crossings = arrangement.crossings(); crossings < fewest) {
      fewest = crossings;
      best = arrangement.layers();
    }
  }
  return best;
}

}  // namespace ladder
