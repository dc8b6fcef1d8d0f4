#include "indexer/lists/text/census.hpp"

#include <algorithm>

#include "common/text/regex.hpp"
#include "indexer/lists/cells.hpp"

namespace ladder::lists {
namespace {

/// A line without what is in quotes, and with "\r" for each comma between digits.
std::string skeleton_of(std::string_view line) {
  std::string skeleton;
  bool in_quotes = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    in_quotes ^= line[at] == '"';
    const bool in_number =
        line[at] == ',' && at > 0 && is_digit(line[at - 1]) && has_at(line, at + 1, "0123456789");
    if (!in_quotes) skeleton += in_number ? '\r' : line[at];
  }
  return skeleton;
}

Shape shape_of_spaced(std::string_view line) {
  std::string_view rest = line;
  const std::string_view first = take_token(rest);
  const std::string_view after_first = rest;
  const std::string_view second = take_token(rest);
  const std::string_view last =
      rest.empty() ? unbracketed_number(second) : line.substr(line.rfind(' ') + 1);
  if (read_number(first) || read_number(second) || read_number(last)) return Shape::numbered;
  if (is_in_capitals(first) && (after_first.find('[') != nowhere || !is_in_capitals(after_first))) {
    return Shape::defined;
  }
  static const Regex gloss{
      R"( +(?:(?:--?|–|—)(?: |$)|[([/])|  +\S+(?: \S+)++$)"};  // Or one wide gap.
  return gloss.at(after_first) ? Shape::glossed : Shape::spaced;
}

Shape count_line(Census& census, std::string_view whole, std::string_view allowed) {
  const std::string_view trimmed = trim(whole);
  const std::string_view unmarked = without_marker(trimmed);
  const bool marked = unmarked.size() < trimmed.size();
  census.marked += marked ? 1 : 0;
  const std::string_view line = without_comment(unmarked);
  const std::string_view word = without_annotation(line);
  if (word.size() < line.size() && word.size() > 2 && !line.ends_with(':')) ++census.annotated;
  if (word.size() + 1 == line.size() && line.ends_with('%'))
    ++census.annotated;  // Only 12dicts has that.
  const std::string skeleton = skeleton_of(line);
  for (std::size_t kind = 0; kind < allowed.size(); ++kind) {
    const std::size_t count = std::ranges::count(skeleton, allowed[kind]);
    census.having[kind] += count > 0 ? 1 : 0;
    census.most_cells = std::max(census.most_cells, count + 1);
  }
  const std::size_t first = skeleton.find_first_of(allowed);
  const bool spaced = trim(std::string_view{skeleton}.substr(0, first)).find(' ') != nowhere;
  // A tab is never part of a phrase, and one at either end of the line borders an empty cell.
  const bool edge_tab = !marked && (whole.starts_with('\t') || whole.ends_with('\t'));
  const bool tabbed = skeleton.find('\t') != nowhere ||
                      (edge_tab && first == nowhere && !spaced && skeleton.find('\r') == nowhere);
  if (tabbed || (!spaced && (first != nowhere || skeleton.find('\r') != nowhere))) {
    ++census.led[allowed.find(tabbed ? '\t' : first == nowhere ? ',' : skeleton[first])];
    return Shape::delimited;
  }
  census.irregular += spaced || is_wordy(word) || word.find_first_of("./") != nowhere ? 0 : 1;
  if (!spaced) return Shape::single;
  std::size_t width = 0;
  for (std::string_view rest = line; !take_token(rest).empty();) ++width;
  ++census.widths[std::min(width, census.widths.size() - 1)];
  census.most_cells = std::max(census.most_cells, width);
  const Shape shape = shape_of_spaced(line);
  census.bracketed += shape == Shape::defined && line.find('[') != nowhere ? 1 : 0;
  return shape;
}

std::size_t place_of_most(const auto& counts) {
  return std::ranges::max_element(counts) - counts.begin();
}

}  // namespace

std::string_view without_marker(std::string_view line) {
  static const Regex marker{
      R"([-*+] |-\t|•[ \t]|(?:\d++(?:\.\)|[.)])|[(\[]\d++[)\]])(?=[ \t'A-Za-z\x80-\xFF]))"};
  if (!has_at(line, 0, "-*+([0123456789\xE2")) return line;
  return trim(line.substr(marker.at(line)[0].size()));
}

std::string_view without_annotation(std::string_view entry) {
  const std::string_view word = entry.substr(0, entry.find_last_not_of("%!^&#=<>+~:$*@") + 1);
  return is_wordy(word) ? word : entry;
}

std::string_view take_content_line(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty() && !is_comment(line)) return line;
  }
  return {};
}

std::string_view sample_of(std::string_view text) {
  constexpr std::size_t sample_bytes = 8192;
  if (text.size() <= sample_bytes) return text;
  return text.substr(0, std::min(sample_bytes, text.rfind('\n', sample_bytes)));
}

char Census::delimiter() const {
  const std::size_t leader = place_of_most(led);
  if (2 * led[leader] > lines) return delimiters[leader];
  // Where the first column holds phrases, every line still has the delimiter.
  for (std::size_t kind = 0; kind < delimiters.find(':'); ++kind) {
    const bool everywhere = lines > 1 && 10 * having[kind] >= 9 * lines;
    if (everywhere && (led[kind] > 0 || mostly(Shape::spaced))) return delimiters[kind];
  }
  return 0;
}

std::size_t Census::usual_width() const { return place_of_most(widths); }

Census take_census(std::string_view text, Alphabet alphabet) {
  // Transcriptions use "|", ":" and "=" as letters.
  const std::string_view allowed =
      alphabet == Alphabet::any ? delimiters.substr(0, delimiters.find('|')) : delimiters;
  Census census;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (trim(line).empty() || is_comment(trim(line))) continue;
    const Shape shape = is_plain(line) ? Shape::single : count_line(census, line, allowed);
    ++census.lines;
    ++census.shapes[static_cast<std::size_t>(shape)];
  }
  return census;
}

}  // namespace ladder::lists
