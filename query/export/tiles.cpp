#include "query/export/tiles.hpp"

#include <algorithm>

#include "common/words/letters.hpp"
#include "common/words/moves.hpp"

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

std::vector<Tile> plain_tiles(std::string_view word) {
  std::vector<Tile> tiles;
  for (std::string_view rest = word; !rest.empty();) {
    tiles.push_back({first_letter(rest)});
    rest.remove_prefix(tiles.back().letter.size());
  }
  return tiles;
}

}  // namespace

std::vector<std::vector<Tile>> tiles_of(const LadderGraph& ladders) {
  const std::span<const LadderGraph::Node> nodes = ladders.nodes();
  std::vector<std::vector<Tile>> tiles;
  for (const LadderGraph::Node& node : nodes) tiles.push_back(plain_tiles(node.word));
  for (const LadderGraph::Node& node : nodes) {
    for (const std::uint32_t next : node.next) {
      for (const std::size_t tile : changed_positions(node.word, nodes[next].word)) {
        tiles[next][tile].changed = true;
      }
    }
  }
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    if (is_right_to_left(nodes[node].word)) std::ranges::reverse(tiles[node]);
  }
  return tiles;
}

}  // namespace ladder
