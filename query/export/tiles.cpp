#include "query/export/tiles.hpp"

#include <algorithm>

#include "query/index/index_data.hpp"

namespace ladder {
namespace {

/// Whether `word` starts in one of the blocks that Unicode keeps for right-to-left scripts.
bool is_right_to_left(std::string_view word) {
  const char32_t first = word.empty() ? 0 : first_code_point(word).value;
  const auto within = [first](char32_t low, char32_t high) {
    return first >= low && first <= high;
  };
  return within(0x590, 0x8FF) || within(0xFB1D, 0xFDFF) || within(0xFE70, 0xFEFC) ||
         within(0x10800, 0x10FFF) || within(0x1E800, 0x1EFFF);
}

}  // namespace

std::vector<std::vector<Tile>> tiles_of(const LadderGraph& ladders) {
  const std::span<const LadderGraph::Node> nodes = ladders.nodes();
  std::vector<std::vector<Tile>> tiles;
  const Lettering& lettering = Internals::data(ladders.index()).lettering();
  for (const LadderGraph::Node& node : nodes) {
    std::vector<Tile>& row = tiles.emplace_back();
    for (const Letter letter : lettering.written(node.word)) row.push_back({letter});
  }
  for (const LadderGraph::Node& node : nodes) {
    for (const std::uint32_t next : node.next) {
      for (const std::size_t tile : lettering.changed_positions(node.word, nodes[next].word)) {
        tiles[next][tile].changed = true;
      }
    }
  }
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    if (is_right_to_left(lettering.form(nodes[node].word))) std::ranges::reverse(tiles[node]);
  }
  return tiles;
}

bool needs_captions(const LadderGraph& ladders) { return ladders.index().info().spelling.sounds; }

}  // namespace ladder
