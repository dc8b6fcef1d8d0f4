// Draws all the shortest ladders in SVG or DOT. Tiles of phonemes get the spelling as a caption.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <ladder/export.hpp>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "query/export/escape.hpp"
#include "query/export/layout.hpp"

namespace ladder {
namespace {

// Tiles are opaque and lines are mid-gray, so a picture is legible on a light or a dark page.
constexpr const char* letter_color = "#1f2430";
constexpr const char* line_color = "#7c8594";
const char* color_of(const Tile& tile) { return tile.changed ? "#ffc94d" : "#f6f4ee"; }

using Pixels = std::int64_t;

constexpr Pixels tile_size = 30;
constexpr Pixels tile_gap = 2;
constexpr Pixels word_gap = 26;
constexpr Pixels margin = 12;
constexpr Pixels font_size = 18;
constexpr Pixels baseline = 21;
constexpr Pixels caption_height = 24;

struct Point {
  Pixels x = 0;
  Pixels y = 0;
};

std::string point(Pixels x, Pixels y) { return std::to_string(x) + ' ' + std::to_string(y); }

std::string attribute(const char* name, std::string_view value) {
  return std::string{" "} + name + "=\"" + xml_text(value) + '"';
}

std::string attribute(const char* name, Pixels value) {
  return attribute(name, std::to_string(value));
}

Pixels tile_left(std::size_t tile) { return static_cast<Pixels>(tile) * (tile_size + tile_gap); }
Pixels width_of(std::span<const Tile> tiles) { return tile_left(tiles.size()) - tile_gap; }

std::string svg(Point size, const std::string& title, const std::string& content) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" class="ladders")" +
         attribute("viewBox", "0 0 " + point(size.x, size.y)) + attribute("width", size.x) +
         attribute("height", size.y) + attribute("font-size", font_size) +
         " font-family=\"system-ui, sans-serif\" text-anchor=\"middle\">\n<title>" +
         xml_text(title) + "</title>\n" + content + "</svg>\n";
}

/// Text that is centered on `at`, and shrinks to fit `width`. A character is at most about 0.8 em.
std::string svg_text(const char* classes, std::string_view text, Point at, Pixels width,
                     const char* color, bool is_bold = false) {
  const Pixels size =
      width * 5 / 4 / std::max<Pixels>(static_cast<Pixels>(count_characters(text)), 1);
  return "<text" + attribute("class", classes) + attribute("x", at.x) + attribute("y", at.y) +
         attribute("fill", color) +
         (size < font_size ? attribute("font-size", std::max<Pixels>(size, 7)) : "") +
         (is_bold ? attribute("font-weight", "bold") : "") + '>' + xml_text(text) + "</text>";
}

std::string svg_tile(const Tile& tile, Pixels left, bool is_end) {
  return "<rect" + attribute("class", tile.changed ? "tile changed" : "tile") +
         attribute("x", left) + attribute("width", tile_size) + attribute("height", tile_size) +
         attribute("rx", 6) + attribute("fill", color_of(tile)) + attribute("stroke", line_color) +
         attribute("stroke-width", is_end ? 2 : 1) + "/>" +
         svg_text(tile.changed ? "letter changed" : "letter", tile.letter,
                  {left + tile_size / 2, baseline}, tile_size - 4, letter_color,
                  tile.changed || is_end);
}

std::string svg_step(std::string_view from, Point start, std::string_view to, Point end) {
  const Pixels middle = (start.y + end.y) / 2;
  const std::string curve = 'M' + point(start.x, start.y) + 'C' + point(start.x, middle) + ' ' +
                            point(end.x, middle) + ' ' + point(end.x, end.y);
  return "<path class=\"step\"" + attribute("data-from", from) + attribute("data-to", to) +
         attribute("d", curve) + attribute("stroke", line_color) +
         " stroke-width=\"1.5\" fill=\"none\"/>\n";
}

/// Sets the top left corner of each node's tiles, and returns the size of the picture.
Point place_words(const LadderGraph& ladders, std::span<const std::vector<Tile>> tiles,
                  Pixels caption, std::span<Point> corners) {
  const auto layers = arrange_layers(ladders);
  const auto row_width = [&](std::span<const std::uint32_t> layer) {
    Pixels width = -word_gap;
    for (const std::uint32_t node : layer) width += width_of(tiles[node]) + word_gap;
    return width;
  };
  Pixels width = 0;
  for (const auto& layer : layers) width = std::max(width, row_width(layer) + 2 * margin);
  // In a wider picture the edges are flatter, and need more height to be told apart.
  const Pixels row_gap = std::clamp<Pixels>(width / 20, 32, 96);

  Pixels top = margin;
  for (const auto& layer : layers) {
    Pixels left = (width - row_width(layer)) / 2;
    for (const std::uint32_t node : layer) {
      corners[node] = {left, top + caption};
      left += width_of(tiles[node]) + word_gap;
    }
    top += caption + tile_size + row_gap;
  }
  return {width, top - row_gap + margin};
}

std::string dot_label(std::span<const Tile> tiles, std::string_view caption) {
  std::string table = R"(<<table border="0" cellborder="1" cellspacing="2"><tr>)";
  if (!caption.empty()) {
    table += R"(<td border="0" colspan=")" + std::to_string(tiles.size()) + "\">" +
             xml_text(caption) + "</td></tr><tr>";
  }
  for (const Tile& tile : tiles) {
    const std::string letter = xml_text(tile.letter);
    table += R"(<td width="26" height="26")" + attribute("bgcolor", color_of(tile)) + '>' +
             (tile.changed ? "<b>" + letter + "</b>" : letter) + "</td>";
  }
  return table + "</tr></table>>";
}

}  // namespace

std::string draw_svg(const LadderGraph& ladders) {
  const std::string ends =
      " from " + std::string{ladders.from()} + " to " + std::string{ladders.to()};
  if (ladders.empty()) {
    return svg({160, tile_size}, "No ladder" + ends,
               svg_text("note", "No ladder", {80, baseline}, 160, line_color) + '\n');
  }
  const std::span<const LadderGraph::Node> nodes = ladders.nodes();
  const std::vector<std::vector<Tile>> tiles = tiles_of(ladders);
  const Pixels caption = ladders.index().info().spelling.sounds ? caption_height : 0;
  std::vector<Point> corners(nodes.size());
  const Point size = place_words(ladders, tiles, caption, corners);
  const auto middle = [&](std::size_t node, Pixels down) {
    return Point{corners[node].x + width_of(tiles[node]) / 2, corners[node].y + down};
  };

  std::string steps, words;
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    check_cancelled(node);
    const std::string_view word = nodes[node].word;
    for (const std::uint32_t next : nodes[node].next) {
      steps += svg_step(word, middle(node, tile_size), nodes[next].word, middle(next, -caption));
    }
    const std::string end =
        std::string{node == 0 ? " start" : ""} + (node + 1 == nodes.size() ? " end" : "");
    words += "<g" + attribute("class", "word" + end) + attribute("data-word", word) +
             attribute("transform", "translate(" + point(corners[node].x, corners[node].y) + ')') +
             "><title>" + xml_text(word) + "</title>";
    if (const Pixels width = width_of(tiles[node]); caption > 0) {
      words += svg_text("note", word, {width / 2, -7}, (width + word_gap) * 5 / 4, line_color);
    }
    for (std::size_t tile = 0; tile < tiles[node].size(); ++tile) {
      words += svg_tile(tiles[node][tile], tile_left(tile), !end.empty());
    }
    words += "</g>\n";
  }
  const std::string count = ladders.count();
  return svg(size, count + (count == "1" ? " shortest ladder" : " shortest ladders") + ends,
             steps + words);
}

std::string draw_dot(const LadderGraph& ladders) {
  const std::span<const LadderGraph::Node> nodes = ladders.nodes();
  const std::vector<std::vector<Tile>> tiles = tiles_of(ladders);
  const std::string color = attribute("color", line_color);

  // Every edge joins one layer to the next, so Graphviz finds the layers by itself.
  std::string out = "digraph ladders {\n";
  out += "  node [shape=plain, fontname=\"Helvetica\"," + color + "];\n";
  out += "  edge [arrowsize=0.6," + color + "];\n";
  std::vector<std::string> names;
  std::map<std::string_view, int> uses;  // `via` can repeat a word; repeats get a number.
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    check_cancelled(node);
    const std::string_view word = nodes[node].word;
    const int use = ++uses[word];
    names.push_back(dot_name(std::string{word} + (use > 1 ? ' ' + std::to_string(use) : "")));
    const std::string_view caption = ladders.index().info().spelling.sounds ? word : "";
    out += "  " + names[node] + " [label=" + dot_label(tiles[node], caption) + "];\n";
  }
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    check_cancelled(node);
    for (const std::uint32_t next : nodes[node].next) {
      out += "  " + names[node] + " -> " + names[next] + ";\n";
    }
  }
  return out + "}\n";
}

}  // namespace ladder
