#pragma once

// What the pictures of ladders share: words as rows of tiles, and their colors.

#include <string_view>
#include <vector>

#include <ladder/ladder_graph.hpp>

namespace ladder {

struct Tile {
  std::string_view letter;
  bool changed = false;  ///< By some step to its word.
};

/// The tiles of each node, from left to right, so that Hebrew and Arabic start at the right.
std::vector<std::vector<Tile>> tiles_of(const LadderGraph& ladders);

/// Whether the tiles are phonemes, so that each word needs its spelling above them.
bool needs_captions(const LadderGraph& ladders);

/// Tiles are opaque, and lines are a middle gray, so a picture reads on a light or a dark page.
namespace color {
inline constexpr const char* tile = "#f6f4ee";
inline constexpr const char* changed_tile = "#ffc94d";
inline constexpr const char* letter = "#1f2430";
inline constexpr const char* line = "#7c8594";
}  // namespace color

}  // namespace ladder
