#include <cstddef>
#include <map>
#include <vector>

#include <ladder/export.hpp>

#include "common/os/cancel.hpp"
#include "query/export/escape.hpp"
#include "query/export/tiles.hpp"

namespace ladder {
namespace {

/// Each node's word. One that recurs, as it may under `via`, gets a number after it.
std::vector<std::string> node_names(std::span<const LadderGraph::Node> nodes) {
  std::vector<std::string> names;
  std::map<std::string_view, int> uses;
  for (const LadderGraph::Node& node : nodes) {
    std::string name{node.word};
    if (const int use = ++uses[node.word]; use > 1) name += ' ' + std::to_string(use);
    names.push_back(dot_name(name));
  }
  return names;
}

std::string label(std::span<const Tile> tiles, std::string_view caption) {
  std::string table = R"(<<table border="0" cellborder="1" cellspacing="2"><tr>)";
  if (!caption.empty()) {
    table += R"(<td border="0" colspan=")" + std::to_string(tiles.size()) + "\">" +
             xml_text(caption) + "</td></tr><tr>";
  }
  for (const Tile& tile : tiles) {
    const std::string letter = xml_text(tile.letter);
    table += R"(<td width="26" height="26" bgcolor=")";
    table += tile.changed ? color::changed_tile : color::tile;
    table += "\">" + (tile.changed ? "<b>" + letter + "</b>" : letter) + "</td>";
  }
  return table + "</tr></table>>";
}

}  // namespace

std::string draw_dot(const LadderGraph& ladders) {
  const std::span<const LadderGraph::Node> nodes = ladders.nodes();
  const std::vector<std::string> names = node_names(nodes);
  const std::vector<std::vector<Tile>> tiles = tiles_of(ladders);
  const std::string line_color = std::string{"color=\""} + color::line + '"';

  // Every edge joins one layer to the next, so Graphviz finds the layers by itself.
  std::string out = "digraph ladders {\n";
  out += "  node [shape=plain, fontname=\"Helvetica\", " + line_color + "];\n";
  out += "  edge [arrowsize=0.6, " + line_color + "];\n";
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    check_cancelled(node);
    const std::string_view caption = needs_captions(ladders) ? nodes[node].word : "";
    out += "  " + names[node] + " [label=" + label(tiles[node], caption) + "];\n";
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
