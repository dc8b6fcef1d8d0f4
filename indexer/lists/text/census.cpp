#include "indexer/lists/text/census.hpp"

#include <algorithm>
#include <cstdint>

#include "common/text/regex.hpp"
#include "indexer/lists/cells.hpp"

namespace ladder::lists {
namespace {

/// Whether a line has only what a word has. Such a line needs no closer look.
bool is_plain(std::string_view line) {
  bool plain = true;
  for (const std::uint8_t byte : line) {
    plain &= static_cast<std::uint8_t>((byte | 0x20) - 'a') < 26 || byte >= 0x80 || byte == '\'';
  }
  return plain;
}

/// Where a line has its delimiters, outside quotes.
struct Parting {
  std::size_t first = nowhere;  ///< Which of the delimiters ends the first cell, if one does.
  std::array<std::size_t, delimiters.size()> counts{};
  bool spaced = false;  ///< A space comes between two tokens before any delimiter does.
};

Parting find_parting(std::string_view line, std::string_view allowed) {
  Parting parting;
  bool in_quotes = false;
  bool numeric_comma = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char byte = line[at];
    if (byte == '"') in_quotes = !in_quotes;
    if (in_quotes || (byte >= 'A' && byte <= 'z')) continue;
    const bool inside = at > 0 && at + 1 < line.size();
    const bool undecided = parting.first == nowhere && !parting.spaced;
    if (byte == ',' && inside && is_digit(line[at - 1]) && is_digit(line[at + 1])) {
      numeric_comma = true;
    } else if (const std::size_t kind = allowed.find(byte); kind != nowhere) {
      ++parting.counts[kind];
      if (undecided) parting.first = kind;
    } else if (byte == ' ' && undecided && inside && line[at + 1] != ' ') {
      parting.spaced = allowed.find(line[at + 1]) == nowhere;
    }
  }
  if (numeric_comma && parting.first == nowhere && !parting.spaced)
    parting.first = allowed.find(',');
  return parting;
}

bool opens_gloss(std::string_view token) {
  return token == "-" || token == "--" || token == "–" || token == "—" || has_at(token, 0, "([/");
}

Shape shape_of_spaced(std::string_view line) {
  std::string_view rest = line;
  const std::string_view first = take_token(rest);
  const std::string_view after_first = rest;
  const std::string_view second = take_token(rest);
  const std::string_view last = line.substr(line.rfind(' ') + 1);
  if (read_number(first) || read_number(second) || read_number(last)) return Shape::numbered;
  if (rest.empty() && read_number(unbracketed_number(second))) return Shape::numbered;
  if (is_in_capitals(first) && (after_first.find('[') != nowhere || !is_in_capitals(after_first))) {
    return Shape::defined;
  }
  // One wide gap sets a word apart from the rest, as in the CMU Pronouncing Dictionary.
  const bool set_apart =
      after_first.starts_with("  ") && !rest.empty() && rest.find("  ") == nowhere;
  return set_apart || opens_gloss(second) ? Shape::glossed : Shape::spaced;
}

Shape count_line(Census& census, std::string_view whole, std::string_view allowed) {
  const std::string_view trimmed = trim(whole);
  const std::string_view unmarked = without_marker(trimmed);
  const bool marked = unmarked.size() < trimmed.size();
  census.marked += marked ? 1 : 0;
  const std::string_view line = without_comment(unmarked);
  const std::string_view word = without_annotation(line);
  if (word.size() < line.size() && word.size() > 2 && !line.ends_with(':')) ++census.annotated;
  Parting parting = find_parting(line, allowed);
  // A tab is never part of a phrase, and one at either end of the line borders an empty cell.
  const bool edge_tab = !marked && (whole.starts_with('\t') || whole.ends_with('\t'));
  if (parting.counts[0] > 0 || (edge_tab && parting.first == nowhere && !parting.spaced)) {
    parting.first = 0;
  }
  for (std::size_t kind = 0; kind < delimiters.size(); ++kind) {
    census.having[kind] += parting.counts[kind] > 0 ? 1 : 0;
    census.most_cells = std::max(census.most_cells, parting.counts[kind] + 1);
  }
  if (parting.first != nowhere) {
    ++census.led[parting.first];
    return Shape::delimited;
  }
  if (!parting.spaced) {
    census.irregular += is_wordy(word) || word.find_first_of("./") != nowhere ? 0 : 1;
    return Shape::single;
  }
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
    Shape shape = Shape::single;
    if (line.empty()) continue;
    if (!is_plain(line)) {
      if (trim(line).empty() || is_comment(trim(line))) continue;
      shape = count_line(census, line, allowed);
    }
    ++census.lines;
    ++census.shapes[static_cast<std::size_t>(shape)];
  }
  return census;
}

}  // namespace ladder::lists
