#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <ladder/export.hpp>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "query/export/escape.hpp"
#include "query/export/ladder_layout.hpp"
#include "query/export/tiles.hpp"

namespace ladder {
namespace {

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

std::string to_string(Point point) {
  return std::to_string(point.x) + ' ' + std::to_string(point.y);
}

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
         attribute("viewBox", "0 0 " + to_string(size)) + attribute("width", size.x) +
         attribute("height", size.y) + attribute("font-size", font_size) +
         " font-family=\"system-ui, sans-serif\" text-anchor=\"middle\">\n<title>" +
         xml_text(title) + "</title>\n" + content + "</svg>\n";
}

/// Shrinks text of several characters to fit a width. They are at most about 0.8 em wide.
std::string fitted(std::string_view text, Pixels width) {
  const Pixels size =
      width * 5 / 4 / std::max<Pixels>(static_cast<Pixels>(count_characters(text)), 1);
  return size < font_size ? attribute("font-size", std::max<Pixels>(size, 7)) : "";
}

std::string draw_tile(const Tile& tile, Pixels left, bool is_end) {
  return "<rect" + attribute("class", tile.changed ? "tile changed" : "tile") +
         attribute("x", left) + attribute("width", tile_size) + attribute("height", tile_size) +
         attribute("rx", 6) + attribute("fill", tile.changed ? color::changed_tile : color::tile) +
         attribute("stroke", color::line) + attribute("stroke-width", is_end ? 2 : 1) + "/><text" +
         attribute("class", tile.changed ? "letter changed" : "letter") +
         attribute("x", left + tile_size / 2) + attribute("y", baseline) +
         attribute("fill", color::letter) + fitted(tile.letter, tile_size - 4) +
         (tile.changed || is_end ? attribute("font-weight", "bold") : "") + '>' +
         xml_text(tile.letter) + "</text>";
}

/// Where each word goes, and the elements that draw it there.
class Picture {
 public:
  explicit Picture(const LadderGraph& ladders)
      : nodes_{ladders.nodes()},
        tiles_{tiles_of(ladders)},
        corners_(nodes_.size()),
        above_{needs_captions(ladders) ? caption_height : 0} {
    const Layers layers = arrange_layers(ladders);
    for (const auto& layer : layers) size_.x = std::max(size_.x, row_width(layer) + 2 * margin);
    // A wider picture has longer steps, which need more height to be told apart.
    const Pixels row_gap = std::clamp<Pixels>(size_.x / 20, 32, 96);

    Pixels top = margin;
    for (const auto& layer : layers) {
      top += above_;
      Pixels left = (size_.x - row_width(layer)) / 2;
      for (const std::uint32_t node : layer) {
        corners_[node] = {left, top};
        left += width_of(tiles_[node]) + word_gap;
      }
      top += tile_size + row_gap;
    }
    size_.y = top - row_gap + margin;
  }

  [[nodiscard]] Point size() const { return size_; }

  [[nodiscard]] std::string elements() const {
    std::string out;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      check_cancelled(node);
      for (const std::uint32_t next : nodes_[node].next) out += draw_step(node, next);
    }
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      check_cancelled(node);
      out += draw_word(node);
    }
    return out;
  }

 private:
  [[nodiscard]] Pixels row_width(std::span<const std::uint32_t> layer) const {
    Pixels width = -word_gap;
    for (const std::uint32_t node : layer) width += width_of(tiles_[node]) + word_gap;
    return width;
  }

  [[nodiscard]] Point top_middle(std::size_t node) const {
    return {corners_[node].x + width_of(tiles_[node]) / 2, corners_[node].y};
  }

  [[nodiscard]] std::string draw_step(std::size_t from, std::size_t to) const {
    Point start = top_middle(from);
    start.y += tile_size;
    Point end = top_middle(to);
    end.y -= above_;
    const Pixels middle = (start.y + end.y) / 2;
    const std::string curve = 'M' + to_string(start) + 'C' + to_string({start.x, middle}) + ' ' +
                              to_string({end.x, middle}) + ' ' + to_string(end);
    return "<path class=\"step\"" + attribute("data-from", nodes_[from].word) +
           attribute("data-to", nodes_[to].word) + attribute("d", curve) +
           attribute("stroke", color::line) + " stroke-width=\"1.5\" fill=\"none\"/>\n";
  }

  [[nodiscard]] std::string draw_word(std::size_t node) const {
    const bool is_start = node == 0;
    const bool is_end = node + 1 == nodes_.size();
    const std::string classes =
        std::string{"word"} + (is_start ? " start" : "") + (is_end ? " end" : "");
    std::string out = "<g" + attribute("class", classes) +
                      attribute("data-word", nodes_[node].word) +
                      attribute("transform", "translate(" + to_string(corners_[node]) + ')') +
                      "><title>" + xml_text(nodes_[node].word) + "</title>";
    if (above_ > 0) {
      const Pixels width = width_of(tiles_[node]);
      out += "<text class=\"note\"" + attribute("x", width / 2) + attribute("y", -7) +
             attribute("fill", color::line) +
             fitted(nodes_[node].word, (width + word_gap) * 5 / 4) + '>' +
             xml_text(nodes_[node].word) + "</text>";
    }
    for (std::size_t tile = 0; tile < tiles_[node].size(); ++tile) {
      out += draw_tile(tiles_[node][tile], tile_left(tile), is_start || is_end);
    }
    return out + "</g>\n";
  }

  std::span<const LadderGraph::Node> nodes_;
  std::vector<std::vector<Tile>> tiles_;
  std::vector<Point> corners_;
  Pixels above_;  // The room for a caption.
  Point size_;
};

}  // namespace

std::string draw_svg(const LadderGraph& ladders) {
  const std::string ends =
      " from " + std::string{ladders.from()} + " to " + std::string{ladders.to()};
  if (ladders.empty()) {
    constexpr Point size{160, tile_size};
    return svg(size, "No ladder" + ends,
               "<text class=\"note\"" + attribute("x", size.x / 2) + attribute("y", baseline) +
                   attribute("fill", color::line) + ">No ladder</text>\n");
  }
  const Picture picture{ladders};
  const std::string count = ladders.count();
  return svg(picture.size(),
             count + (count == "1" ? " shortest ladder" : " shortest ladders") + ends,
             picture.elements());
}

}  // namespace ladder
