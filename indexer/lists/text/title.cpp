#include <algorithm>
#include <string>

#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/headings.hpp"
#include "indexer/lists/text/text.hpp"

namespace ladder::lists {
namespace {

constexpr std::size_t most_title_lines = 8;
constexpr std::size_t most_preamble_lines = 100;

/// A line without the empty cells that a spreadsheet pads it with.
std::string_view unpadded(std::string_view line) {
  return trim(line.substr(0, line.find_last_not_of(",;\t ") + 1));
}

bool is_gap(std::string_view line) { return unpadded(line).empty() || is_rule(trim(line)); }

/// Whether a gap comes first in `below`, and no other parts its lines.
bool is_set_apart(std::string_view below) {
  if (below.empty() || !is_gap(take_line(below))) return false;
  bool begun = false;
  bool gap = false;
  while (!below.empty()) {
    const std::string_view line = take_line(below);
    if (!is_gap(line) && gap) return false;
    begun = begun || (!is_gap(line) && !is_comment(trim(line)));
    gap = begun && is_gap(line);
  }
  return true;
}

/// Whether `line` has capitals where the lines below have none, or small letters where they don't.
bool is_cased_apart(std::string_view line, std::string_view below) {
  std::size_t lines = 0;
  std::size_t capitalized = 0;
  std::size_t capitals = 0;
  Body{below, true}.for_each_line([&](std::string_view rest) {
    const std::string_view first = take_token(rest, " \t,;");
    if (first.empty() || classify_heading(first) == Heading::word) return;
    ++lines;
    capitalized += has_capital(first) ? 1 : 0;
    capitals += is_in_capitals(first) ? 1 : 0;
  });
  if (lines == 0) return false;
  return capitalized == 0 ? has_capital(line) : capitals == lines && !is_in_capitals(line);
}

bool names_columns(std::string_view line, char delimiter) {
  if (delimiter != 0) return line.find(delimiter) != nowhere;
  std::size_t known = 0;
  for (std::string_view token = take_token(line); !token.empty(); token = take_token(line)) {
    const Heading heading = classify_heading(token);
    if (heading == Heading::unknown || heading == Heading::language) return false;
    ++known;
  }
  return known > 1;
}

bool has_usual_shape(const Census& line, const Census& body) {
  for (std::size_t shape = 0; shape < line.shapes.size(); ++shape) {
    if (line.shapes[shape] > 0) return 4 * body.shapes[shape] > body.lines;
  }
  return true;
}

bool is_title(std::string_view line, std::string_view below, const Source& source) {
  const Census body = take_census(below, source.alphabet);
  const Census own = take_census(line, source.alphabet);
  if (line.empty() || body.lines == 0 || own.marked > 0) return false;
  if (names_columns(line, body.delimiter())) return false;
  const bool prose = own.usual_width() > 1 || unquoted(line).find(' ') != nowhere;
  if (!prose && (source.format.header || names_heading(source.format.column, line))) return false;
  if (line.ends_with(':') || body.marked == body.lines) return true;

  const bool cased = is_cased_apart(line, below);
  const bool unlike = prose && !has_usual_shape(own, body);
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
  for (std::size_t lines = 0; lines < most_preamble_lines && !rest.empty(); ++lines) {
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

/// How the first line of a one-a-line list compares with those below it.
struct Pattern {
  bool fits = false;    ///< It is as long as every one of them.
  bool broken = false;  ///< They have one length, or are in order, and it is the exception.
};

Pattern pattern_of(std::string_view first, std::string_view below) {
  std::size_t lines = 0;
  bool sorted = true;
  bool one_length = true;
  std::string previous;
  std::string second;
  Body{below}.for_each_line([&](std::string_view line) {
    std::string word = ascii_lower(unquoted(line));
    if (lines++ == 0) second = word;
    sorted = sorted && previous <= word;
    one_length = one_length && count_characters(word) == count_characters(second);
    previous = std::move(word);
  });
  const bool fits = one_length && count_characters(first) == count_characters(second);
  if (one_length && !fits) return {fits, lines >= 3};
  return {fits, sorted && ascii_lower(first) > second && lines >= (fits ? 20 : 5)};
}

enum class FirstLine { word, doubtful, header };

FirstLine judge(std::string_view first, std::string_view below, const Source& source) {
  if (names_heading(source.format.column, first)) return FirstLine::header;
  const Heading heading = classify_heading(first);
  const bool spreadsheet = source.is_spreadsheet();
  if (heading == Heading::word && spreadsheet) return FirstLine::header;
  if (below.find_first_not_of(" \t\n") == nowhere || !is_wordy(first)) return FirstLine::word;

  const Pattern pattern = pattern_of(first, below);
  const bool apart = is_set_apart(below);
  const bool cased = is_cased_apart(first, below);
  if (heading == Heading::word) {
    return apart || cased || pattern.broken ? FirstLine::header : FirstLine::doubtful;
  }
  if (spreadsheet && (heading == Heading::likely_word || heading == Heading::language)) {
    return pattern.fits && !cased ? FirstLine::doubtful : FirstLine::header;
  }
  // R heads a column "x" when it has no name.
  if (spreadsheet && (cased || first == "x")) return FirstLine::doubtful;
  const bool stands_out = apart || (pattern.broken && (spreadsheet || cased));
  return stands_out && !pattern.fits ? FirstLine::doubtful : FirstLine::word;
}

}  // namespace

std::string_view without_title(std::string_view text, const Source& source) {
  if (source.format.header == false) return text;
  text = without_preamble(text, source);
  for (std::size_t titles = 0; titles < most_title_lines; ++titles) {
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
  const FirstLine verdict = judge(first, sample_of(below), source);
  if (source.format.header.value_or(verdict == FirstLine::header)) {
    source.note("Took " + quote(first) + " for a header" +
                (source.format.header ? "." : "; --no-header keeps it as a word."));
    return below;
  }
  if (verdict == FirstLine::doubtful && !source.format.header) {
    source.warn("the first line, " + quote(first) + ", was taken for a word" +
                (source.takes_options() ? ". If it is a header, add --header." : "."));
  }
  return text;
}

}  // namespace ladder::lists
