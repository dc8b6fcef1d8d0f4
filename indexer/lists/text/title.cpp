#include <algorithm>
#include <string>
#include <vector>

#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/headings.hpp"
#include "indexer/lists/text/text.hpp"

namespace ladder::lists {
namespace {

/// A line without the empty cells that a spreadsheet pads it with.
std::string_view unpadded(std::string_view line) {
  return trim(line.substr(0, line.find_last_not_of(",;\t ") + 1));
}

bool is_gap(std::string_view line) { return unpadded(line).empty() || is_rule(trim(line)); }

/// Whether a gap comes first in `below`, and no other parts its lines.
bool is_set_apart(std::string_view below) {
  std::string gaps;
  for (std::string_view line; !below.empty() && gaps.size() < 4;) {
    line = take_line(below);
    const char kind = is_gap(line) ? '-' : 'w';
    if (!gaps.ends_with(kind) && (kind == '-' || gaps != "-" || !is_comment(trim(line))))
      gaps += kind;
  }
  return gaps.starts_with('-') && gaps.size() < 4;
}

/// Whether `line` has capitals where the lines below have none, or small letters where they don't.
bool is_cased_apart(std::string_view line, std::string_view below) {
  std::vector<std::string_view> firsts = Body{below, true}.lines();
  for (std::string_view& first : firsts) first = take_token(first, " \t,;");
  std::erase_if(
      firsts, [](auto first) { return first.empty() || classify_heading(first) == Heading::word; });
  if (std::ranges::none_of(firsts, has_capital)) return !firsts.empty() && has_capital(line);
  return std::ranges::all_of(firsts, is_in_capitals) && !is_in_capitals(line);
}

bool names_columns(std::string_view line, char delimiter) {
  if (delimiter != 0) return line.find(delimiter) != nowhere;
  std::size_t known = 0;
  for (; !line.empty(); ++known) {
    const Heading heading = classify_heading(take_token(line));
    if (heading == Heading::unknown || heading == Heading::language) return false;
  }
  return known > 1;
}

bool is_title(std::string_view line, std::string_view below, const Source& source) {
  const Census body = take_census(below, source.alphabet);
  const Census own = take_census(line, source.alphabet);
  if (line.empty() || body.lines == 0 || own.marked > 0) return false;
  const std::string_view start = line.substr(0, line.find(' ') + 1);
  const bool recurs = !start.empty() && Body{below}.share_of([&](auto other) {
    return other.starts_with(start);
  }) > 0.5;
  if (recurs || names_columns(line, body.delimiter())) return false;
  const bool prose = own.usual_width() > 1 || unquoted(line).find(' ') != nowhere;
  if (!prose && (source.format.header || names_heading(source.format.column, line))) return false;
  if (line.ends_with(':') || body.marked == body.lines) return true;

  const bool cased = is_cased_apart(line, below);
  const auto shape = static_cast<Shape>(std::ranges::max_element(own.shapes) - own.shapes.begin());
  const bool unlike = prose && own.lines > 0 && 4 * body.count(shape) <= body.lines;
  if (unlike && body.lines > 1 && !body.mostly(Shape::numbered) && !own.mostly(Shape::numbered) &&
      own.bracketed == 0) {
    return true;
  }
  static const Regex of_a_list{"(?i)word|list|dictionary|lexicon|vocabulary"};
  const bool listy = prose && own.bracketed == 0 && of_a_list.find(line);
  if (is_set_apart(below)) return cased || unlike || listy || is_rule(trim(take_line(below)));
  const bool shorter =
      own.mostly(Shape::spaced) && body.mostly(Shape::spaced) && body.lines > 1 &&
      own.usual_width() < take_census(take_content_line(below), source.alphabet).usual_width();
  return (cased && shorter) || (listy && has_capital(line) && (cased || unlike));
}

/// The text below a notice that a rule parts from a one-a-line list, as SCOWL's lists have.
std::string_view without_preamble(std::string_view text, const Source& source) {
  std::string_view rest = text;
  for (std::size_t lines = 0; lines < 100 && !rest.empty(); ++lines) {
    if (!is_rule(trim(take_line(rest)))) continue;
    const Census above =
        take_census(sample_of(text.substr(0, text.size() - rest.size())), source.alphabet);
    const Census below = take_census(sample_of(rest), source.alphabet);
    if (above.lines > 1 && 4 * above.count(Shape::single) < above.lines &&
        below.mostly(Shape::single)) {
      source.note("Took the first " + counted(lines, "line") + ", down to a rule, for a title.");
      return rest;
    }
  }
  return text;
}

/// Whether the first of some words, one a line, is their header. Nothing if that is in doubt.
std::optional<bool> is_heading(std::string_view first, std::string_view below,
                               const Source& source) {
  const Heading heading = classify_heading(first);
  const bool spreadsheet = source.is_spreadsheet();
  if (names_heading(source.format.column, first) || (heading == Heading::word && spreadsheet))
    return true;
  if (Body{below}.lines().empty() || !is_wordy(first)) return false;

  // The words below may have one length, or be in order, and the first line be the exception.
  std::vector<std::string> words;
  Body{below}.for_each_line([&](auto line) { words.push_back(ascii_lower(unquoted(line))); });
  const auto all_as_long_as = [&words](std::string_view one) {
    return std::ranges::count(words, count_characters(one), count_characters) == std::ssize(words);
  };
  const bool fits = all_as_long_as(first);
  const bool broken = !fits && all_as_long_as(words[0])
                          ? words.size() >= 3
                          : words.size() >= (fits ? 20 : 5) && std::ranges::is_sorted(words) &&
                                ascii_lower(first) > words[0];
  const bool apart = is_set_apart(below);
  const bool cased = is_cased_apart(first, below);
  if (heading == Heading::word)
    return apart || cased || broken ? std::optional{true} : std::nullopt;
  if (spreadsheet && (heading == Heading::likely_word || heading == Heading::language)) {
    return fits && !cased ? std::nullopt : std::optional{true};
  }
  // R heads a column "x" when it has no name.
  const bool stands_out = !fits && (apart || (broken && (spreadsheet || cased)));
  return stands_out || (spreadsheet && (cased || first == "x")) ? std::nullopt
                                                                : std::optional{false};
}

}  // namespace

std::string_view without_title(std::string_view text, const Source& source) {
  if (source.format.header == false) return text;
  text = without_preamble(text, source);
  for (std::size_t titles = 0; titles < 8; ++titles) {
    std::string_view below = text;
    const std::string_view line = take_content_line(below);
    if (line.size() > sample_of(line).size()) break;
    if (!unpadded(line).empty()) {
      if (!is_title(unpadded(line), sample_of(below), source)) break;
      source.note("Took " + quote(unpadded(line)) + " for a title.");
    }
    text = below;
  }
  return text;
}

std::string_view without_heading(std::string_view text, const Source& source) {
  std::string_view below = text;
  const std::string_view first = unquoted(unpadded(take_content_line(below)));
  const std::optional<bool> verdict = is_heading(first, sample_of(below), source);
  if (source.format.header.value_or(verdict == true)) {
    source.note("Took " + quote(first) + " for a header" +
                (source.format.header ? "." : "; --no-header keeps it as a word."));
    return below;
  }
  if (!verdict && !source.format.header) {
    source.warn("the first line, " + quote(first) + ", was taken for a word" +
                (source.takes_options() ? ". If it is a header, add --header." : "."));
  }
  return text;
}

}  // namespace ladder::lists
