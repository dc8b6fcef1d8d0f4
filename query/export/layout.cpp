#include "query/export/layout.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

#include "common/os/cancel.hpp"
#include "query/index/index_data.hpp"

namespace ladder {
namespace {

using NodeLists = std::vector<std::vector<std::uint32_t>>;

/// Whether `word` starts in one of the blocks that Unicode reserves for right-to-left scripts.
bool is_right_to_left(std::string_view word) {
  const char32_t first = word.empty() ? 0 : first_code_point(word).value;
  const auto within = [=](char32_t low, char32_t high) { return first >= low && first <= high; };
  return within(0x590, 0x8FF) || within(0xFB1D, 0xFDFF) || within(0xFE70, 0xFEFC) ||
         within(0x10800, 0x10FFF) || within(0x1E800, 0x1EFFF);
}

/// Sorts a layer by the mean position of each node's `links`, and updates `positions`.
void sort_layer(std::vector<std::uint32_t>& layer, const NodeLists& links,
                std::span<std::size_t> positions) {
  std::vector<double> means;
  for (const std::uint32_t node : layer) {
    check_cancelled(node);
    double total = 0;
    for (const std::uint32_t other : links[node]) total += static_cast<double>(positions[other]);
    means.push_back(total / std::max(static_cast<double>(links[node].size()), 1.0));
  }
  std::ranges::stable_sort(layer, {}, [&](std::uint32_t node) { return means[positions[node]]; });
  for (std::size_t i = 0; i < layer.size(); ++i) positions[layer[i]] = i;
}

/// Scans each layer from left to right. An edge crosses every earlier edge that starts further
/// right, and a Fenwick tree, indexed by position from the right, counts those.
std::uint64_t count_crossings(const NodeLists& layers, const NodeLists& above,
                              std::span<const std::size_t> positions) {
  std::uint64_t count = 0;
  for (std::size_t layer = 1; layer < layers.size(); ++layer) {
    const std::size_t width = layers[layer - 1].size();
    std::vector<std::uint64_t> tree(width + 1);
    for (const std::uint32_t node : layers[layer]) {
      for (const std::uint32_t start : above[node]) {
        for (std::size_t i = width - positions[start] - 1; i > 0; i &= i - 1) count += tree[i];
      }
      for (const std::uint32_t start : above[node]) {
        for (std::size_t i = width - positions[start]; i <= width; i += i & -i) ++tree[i];
      }
    }
  }
  return count;
}

}  // namespace

std::vector<std::vector<Tile>> tiles_of(const LadderGraph& ladders) {
  const std::span<const LadderGraph::Node> nodes = ladders.nodes();
  const Lettering& lettering = Internals::data(ladders.index()).lettering();
  std::vector<std::vector<Tile>> tiles(nodes.size());
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (const Letter letter : lettering.display_letters(nodes[node].word))
      tiles[node].push_back({letter});
  }
  // Every step leads to a later node, so a node has all its marks when the loop reaches it.
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    if (is_right_to_left(lettering.form(nodes[node].word))) std::ranges::reverse(tiles[node]);
    for (const std::uint32_t next : nodes[node].next) {
      for (const std::size_t at : lettering.changed_positions(nodes[node].word, nodes[next].word)) {
        tiles[next][at].changed = true;
      }
    }
  }
  return tiles;
}

// Sugiyama's barycenter method: sweeps down and up the layers, and keeps the best order seen.
NodeLists arrange_layers(const LadderGraph& ladders) {
  const std::span<const LadderGraph::Node> nodes = ladders.nodes();
  NodeLists layers(ladders.length()), above(nodes.size()), below(nodes.size());
  std::vector<std::size_t> positions;
  for (std::uint32_t node = 0; node < nodes.size(); ++node) {
    positions.push_back(layers[nodes[node].layer].size());
    layers[nodes[node].layer].push_back(node);
    below[node].assign(nodes[node].next.begin(), nodes[node].next.end());
    for (const std::uint32_t next : below[node]) above[next].push_back(node);
  }

  constexpr int sweeps = 8;
  NodeLists best = layers;
  std::uint64_t fewest = count_crossings(layers, above, positions);
  for (int sweep = 0; sweep < sweeps && fewest > 0; ++sweep) {
    const bool down = sweep % 2 == 0;
    for (std::size_t i = 1; i < layers.size(); ++i) {
      sort_layer(layers[down ? i : layers.size() - 1 - i], down ? above : below, positions);
    }
    if (const std::uint64_t count = count_crossings(layers, above, positions); count < fewest) {
      fewest = count;
      best = layers;
    }
  }
  return best;
}

}  // namespace ladder
