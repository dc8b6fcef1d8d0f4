// What people put around their words: titles, headings, numbering and labels.

#include <algorithm>

#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"
#include "indexer/lists/source.hpp"
#include "indexer/lists/text/shapes.hpp"

namespace ladder::lists {
namespace {

bool is_marked(std::string_view line) { return without_marker(line) != line; }

/// Whether a gap comes first in `below`, and the lines after it have none between them.
bool is_set_apart(std::string_view below) {
  if (!is_gap(take_line(below)) || first_lines(below, 1).empty()) return false;
  static const Regex inner_gap{R"(^[^#\n].*\n\n+\S)"};
  return !inner_gap(below.substr(0, 4096));
}

/// Whether `line` has capitals where the lines below have none, or small letters where they don't.
bool is_cased_apart(std::string_view line, Lines below) {
  for (std::string_view& first : below) first = split_entry(without_marker(first)).first;
  if (!below.empty() && classify_heading(below[0]) == Heading::word) below.erase(below.begin());
  if (std::ranges::none_of(below, has_capital)) return !below.empty() && has_capital(line);
  return std::ranges::all_of(below, is_in_capitals) && !is_in_capitals(line);
}

bool is_title(std::string_view line, std::string_view below, const Source& source) {
  const Lines body = first_lines(below);
  const Lines tokens = split_tokens(line);
  if (body.empty() || is_marked(line) || names_heading(source.format.column, line)) return false;
  if (tokens.size() == 1 && source.format.header) return false;
  const char delimiter = find_delimiter(body, false, source.alphabet);
  if (delimiter != 0 && has_any(line, {&delimiter, 1})) return false;
  if (line.ends_with(':') || share(body, is_marked) == 1) return true;
  const bool cased = is_cased_apart(line, body);
  if (tokens.size() == 1) return is_set_apart(below) && (cased || is_rule(trim(take_line(below))));

  const auto begins_alike = [&](auto other) { return take_token(other) == tokens[0]; };
  const auto is_heading = [](auto token) { return classify_heading(token) > Heading::language; };
  const bool is_header = delimiter == 0 && share(tokens, is_heading) >= 0.5 &&
                         (tokens.size() == split_tokens(body[0]).size());
  if (is_header || has_any(line, "[") || share(body, begins_alike) > 0.5) return false;
  const char shape = shape_of(line, source.alphabet);
  const Shapes shapes{body, source.alphabet};
  const bool unlike = shapes[shape] <= 0.25;
  if (unlike && body.size() > 1 && shape != numbered && shapes[numbered] <= 0.5) return true;
  static const Regex of_a_list{"(?i)word|list|dictionary|lexicon|vocabulary"};
  if (is_set_apart(below)) return cased || unlike || of_a_list(line);
  if (of_a_list(line) && has_capital(line) && (cased || unlike)) return true;
  return cased && shape == spaced && tokens.size() < split_tokens(body[0]).size();
}

}  // namespace

std::string_view without_title(std::string_view text, const Source& source) {
  for (std::size_t titles = 0; titles < 8 && source.format.header != false; ++titles) {
    std::string_view below = text;
    const std::string_view line = unpadded(take_content_line(below));
    if (line.size() > 1000 || (!line.empty() && !is_title(line, below, source))) break;
    if (!line.empty()) source.note("Took " + quote(line) + " for a title.");
    text = below;
  }
  return text;
}

std::string_view without_heading(std::string_view text, const Source& source) {
  std::string_view below = text;
  const std::string_view first = unquoted(unpadded(take_content_line(below)));
  Lines words = first_lines(below);
  std::ranges::transform(words, words.begin(), unquoted);
  // The words may have one length, or be in order, and the first line be the exception.
  const std::size_t length = common_length(words);
  const bool fits = length == count_characters(first);
  const bool breaks_order =
      words.size() >= (fits ? 20 : 5) && first > words[0] && std::ranges::is_sorted(words);
  const bool broken = breaks_order || (length > 0 && !fits && words.size() >= 3);
  const bool cased = is_cased_apart(first, words);
  const bool apart = is_set_apart(below);
  const bool sheet = source.is_spreadsheet();
  const Heading heading = classify_heading(first);
  const bool is_word = heading == Heading::word;
  const bool is_named =
      is_word || (sheet && (names_words(heading) || heading == Heading::language));
  const bool is_header = is_word ? sheet || apart || cased || broken : is_named && (cased || !fits);
  if (source.format.header.value_or(is_header || names_heading(source.format.column, first))) {
    source.note("Took " + quote(first) + " for a header" +
                (source.format.header ? "." : "; --no-header keeps it as a word."));
    return below;
  }
  // R heads a column "x" when it has no name.
  const bool stands_out =
      sheet ? cased || first == "x" || (broken && !fits) : !fits && (apart || (broken && cased));
  if (!source.format.header && !words.empty() && is_wordy(first) && (is_named || stands_out))
    source.warn("took " + quote(first) + " for a word. If it is a header, add --header.");
  return text;
}

void drop_titles(std::string& text, const Source& source) {
  static const Regex code{R"(^```(?!te?xt|plain|[ct]sv)\w+\n(?:(?!```).*+\n)*+```$)"};
  if (has_any(text, "`")) code.replace(text, "");
  // A notice that a rule separates from a one-a-line list, as SCOWL's lists have.
  static const Regex notice{R"(\n*+((?:.*+\n){2,100}?)[-=_*]{3,}\n(?=\s*+(?:\S++\n){3}))"};
  const Match above = notice.at(text);
  std::string_view rest = text;
  if (above && share(first_lines(above[1]), is_wordy) <= 0.25 && source.format.header != false) {
    source.note("Took the first lines, down to a rule, for a title.");
    rest.remove_prefix(above[0].size());
  }
  const std::size_t end = text.size() - without_title(rest, source).size();
  text.replace(0, end, std::count(text.data(), text.data() + end, '\n'), '\n');

  // Headings begin with one word and a number, and no other line has a number.
  static const Regex heading{R"(^([A-Z\xC3-\xF4][^\s\d]*+ )\d++(?:[ :.(-][^\t,\n]{0,30})?$)"};
  const Lines lines = first_lines(text);
  const std::string stem{heading.find(std::string_view{text}.substr(0, 1 << 12))[1]};
  const auto is_heading = [&](auto line) { return !stem.empty() && heading.at(line)[1] == stem; };
  const auto has_number = [](auto line) { return has_any(without_marker(line), "0123456789"); };
  const double headings = share(lines, is_heading);
  if (headings == 0 || headings > 0.5 || headings < 0.8 * share(lines, has_number)) return;
  source.note("Left out the headings that are " + quote(trim(stem)) + " and a number.");
  heading.replace(text, [&](auto& one) { return std::string{one[1] == stem ? "" : one[0]}; });
}

bool drop_markers(std::string& text) {
  const Lines sample = sample_lines(text);
  if (share(sample, is_marked) <= 0.5) return false;
  // "1. cat  4. dog" becomes two lines, and the lines go in the order of their numbers.
  static const Regex next{R"([,; \t]++(?=(?:\d++[.)]\)?|[(\[]\d++[)\]])[ \t]*[A-Za-z\x80-\xFF]))"};
  const bool folded = share(sample, next) >= 0.5;
  if (folded) next.replace(text, "\n");
  Lines lines = first_lines(text, nowhere);
  const auto number = [](auto line) { return whole_number(take_token(line, "([.)] \t")); };
  if (folded) std::ranges::stable_sort(lines, {}, number);
  std::string bare;
  for (const std::string_view line : lines) bare.append(without_marker(line)) += '\n';
  text = std::move(bare);
  return true;
}

bool drop_labels(std::string& text, const Source& source) {
  if (!source.detects() && source.format.layout != ListLayout::words) return false;
  if (!source.format.column.empty() || source.alphabet != Alphabet::letters) return false;
  // A label that is a letter, has a number or says "words" is no entry. Any other might be.
  static const Regex of_group{
      R"((?xi) \A (?: \w | [^:=\t,;]*? (?:\d|words) [^:=\t,;]*? ) \ * (?:[:=\t]|\ -\ )
    \ * (?: (?:[^\s\d,;]++ (?:[,;]\ ?|$)){2} | (?<!\d\W|\d\W\W) (?:[^\s\d,;]++ (?:\ |$)){3,}$ ))"};
  static const Regex of_any{R"(\A[^:=\t,;]+? *(?:[:=]| - ) *(?:[^\s\d,;]++(?:[,;] ?|$)){2,}$)"};
  static const Regex label{R"(^(?![#/])[^:=\t,;\n]+? *(?:[:=\t]| - ))"};
  const Lines lines = sample_lines(text);
  if (share(lines, of_group) < 0.5) {
    if (share(lines, of_any) < 0.75) return false;
    if (source.detects())
      source.ambiguous("each line could be a word and its meanings, or a label and many words",
                       "--layout definitions or --layout words");
  }
  source.note("Left out the label of each line.");
  label.replace(text, "");
  return true;
}

}  // namespace ladder::lists
