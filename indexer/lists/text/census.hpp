#pragma once

// The shapes of a text's lines, counted. The layout is decided from these figures.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include <ladder/rules.hpp>

#include "common/text/lines.hpp"

namespace ladder::lists {

/// What may part the cells of a row, besides spaces.
inline constexpr std::string_view delimiters = "\t,;|:=";

/// A trimmed line without the numbering, such as "12." or "(12)", or the bullet that begins it.
std::string_view without_marker(std::string_view line);

/// An entry without the marks that 12dicts and its like put after a word, as in "dusts%".
std::string_view without_annotation(std::string_view entry);

/// The lines of a list, below its title.
struct Body {
  std::string_view text;
  bool marked = false;     ///< Its lines are numbered or bulleted.
  bool annotated = false;  ///< The marks after its words are not part of them.

  /// Calls `visit` with each line that is not blank or a comment, trimmed and without its marker.
  template <class Visit>
  void for_each_line(const Visit& visit) const {
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view line = trim(take_line(rest));
      if (!line.empty() && !is_comment(line)) visit(marked ? without_marker(line) : line);
    }
  }

  [[nodiscard]] std::vector<std::string_view> lines() const {
    std::vector<std::string_view> all;
    for_each_line([&all](std::string_view line) { all.push_back(line); });
    return all;
  }

  /// The share of those lines that pass `test`, from 0 to 1.
  [[nodiscard]] double share_of(const auto& test) const {
    double all = 0;
    double passed = 0;
    for_each_line([&](std::string_view line) { ++all, passed += test(line) ? 1 : 0; });
    return passed / std::max(all, 1.0);
  }
};

/// Removes lines up to the first that is not blank or a comment, and returns that one, trimmed.
std::string_view take_content_line(std::string_view& text);

/// The whole lines in the first few thousand bytes.
std::string_view sample_of(std::string_view text);

enum class Shape {
  single,     ///< cat
  delimited,  ///< cat,523
  numbered,   ///< cat 523
  defined,    ///< CAT a small feline [n -S]
  glossed,    ///< cat - a small feline
  spaced,     ///< cat cot dog
};

struct Census {
  std::size_t lines = 0;
  std::size_t marked = 0;
  std::size_t annotated = 0;   ///< Words with a mark after them.
  std::size_t irregular = 0;   ///< Other single entries that have digits or symbols.
  std::size_t bracketed = 0;   ///< Defined lines with a "[".
  std::size_t most_cells = 0;  ///< In any one line.
  std::array<std::size_t, 6> shapes{};
  /// By delimiter: the lines whose first cell it ends, and the lines that have it anywhere.
  std::array<std::size_t, delimiters.size()> led{};
  std::array<std::size_t, delimiters.size()> having{};
  /// The lines parted by spaces, by their number of cells. The last counts all the longer ones.
  std::array<std::size_t, 64> widths{};

  [[nodiscard]] std::size_t count(Shape shape) const {
    return shapes[static_cast<std::size_t>(shape)];
  }
  [[nodiscard]] bool mostly(Shape shape) const { return 2 * count(shape) > lines; }
  [[nodiscard]] bool mostly_marked() const { return 2 * marked > lines; }

  /// Whether marks follow words so often that they are a notation, and not a stray "C#" or
  /// "Yahoo!".
  [[nodiscard]] bool is_annotated() const {
    return annotated > 1 + irregular && 1000 * annotated >= lines;
  }

  /// The delimiter that parts most lines into cells, or 0.
  [[nodiscard]] char delimiter() const;

  /// The commonest number of cells among the lines parted by spaces.
  [[nodiscard]] std::size_t usual_width() const;
};

Census take_census(std::string_view text, Alphabet alphabet);

}  // namespace ladder::lists
