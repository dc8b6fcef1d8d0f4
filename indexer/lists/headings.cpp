// Removes what a list has besides its entries: titles, a header, section headings and numbering.

#include <algorithm>

#include "common/text/decode.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"
#include "indexer/lists/shapes.hpp"
#include "indexer/lists/source.hpp"

namespace ladder::lists {
namespace {

bool is_marked(std::string_view line) { return without_marker(line) != line; }

/// Whether `below` begins with a blank line or a rule, and has no blank lines after that.
bool starts_with_gap(std::string_view below) {
  if (!is_gap(take_line(below)) || first_lines(below, 1).empty()) return false;
  static const Regex inner_gap{R"(^\h*+[^#\s].*\n\h*\n\s*+\S)"};
  return !inner_gap(below.substr(0, 4096));
}

/// Whether `line` has capitals and the lines below have none, or only they are all in capitals.
bool differs_in_case(std::string_view line, Lines below) {
  for (std::string_view& first : below) first = split_entry(without_marker(first)).first;
  if (!below.empty() && classify_heading(below[0]) == Heading::word) below.erase(below.begin());
  if (std::ranges::none_of(below, has_capital)) return !below.empty() && has_capital(line);
  return std::ranges::all_of(below, is_in_capitals) && !is_in_capitals(line);
}

/// The header of a table is not a title.
bool is_title(std::string_view line, std::string_view below, const Source& source) {
  const Lines body = first_lines(below);
  const Lines tokens = split_tokens(line);
  if (body.empty() || is_marked(line) || names_heading(source.format.column, line)) return false;
  if (tokens.size() == 1 && source.format.header) return false;
  const char delimiter = find_delimiter(body, false, source.alphabet);
  if (delimiter != 0 && has_any(line, {&delimiter, 1})) return false;
  if (line.ends_with(':') || share(body, is_marked) == 1) return true;
  const bool cased = differs_in_case(line, body);
  if (tokens.size() == 1)
    return starts_with_gap(below) && (cased || is_rule(trim(take_line(below))));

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
  if (starts_with_gap(below)) return cased || unlike || of_a_list(line);
  if (of_a_list(line) && has_capital(line) && (cased || unlike)) return true;
  return cased && shape == spaced && tokens.size() < split_tokens(body[0]).size();
}

}  // namespace

std::string_view without_header(std::string_view text, Source& source) {
  std::string_view below = text;
  const std::string_view first = unquoted(unpadded(take_content_line(below)));
  Lines words = first_lines(below);
  std::ranges::transform(words, words.begin(), unquoted);
  // The first line may be the only one that breaks the list's order or its common length.
  const std::size_t length = common_length(words);
  const bool fits = length == count_characters(first);
  const bool breaks_order =
      words.size() >= (fits ? 20 : 5) && first > words[0] && std::ranges::is_sorted(words);
  const bool broken = breaks_order || (length > 0 && !fits && words.size() >= 3);
  const bool cased = differs_in_case(first, words);
  const bool apart = starts_with_gap(below);
  const bool sheet = source.is_spreadsheet();
  const Heading heading = classify_heading(first);
  const bool is_word = heading == Heading::word;
  const bool is_named = sheet ? names_words(heading) || heading == Heading::language : is_word;
  const bool is_header = is_word ? sheet || apart || cased || broken : is_named && (cased || !fits);
  if (source.format.header.value_or(is_header || names_heading(source.format.column, first))) {
    source.note("Took " + quote(first) + " for a header" +
                (source.format.header ? "." : "; --no-header keeps it as a word."));
    return below;
  }
  const bool is_odd = words.size() >= 20 && (length > 0 || share(words, is_plain) == 0);
  // R gives an unnamed column the heading "x".
  const bool stands_out = sheet ? cased || first == "x" || (broken && !fits)
                                : !fits && (apart || is_odd || (broken && cased));
  if (source.format.header || words.empty() || !is_wordlike(first)) return text;
  if ((!is_named && !stands_out) || source.filter(first)) return text;
  source.ambiguous("the first line, " + quote(first) + ", could be a header or a word",
                   "--header or --no-header", "Delete that line, or move it further down");
}

std::optional<std::string> without_section_headings(std::string_view text, const Source& source) {
  if (source.format.header == false) return {};
  static const Regex topics{R"((?:\A|\n\n)[A-Z]\w++\n(?:[a-z].*+\n){2,}+\n++[A-Z]\w++\n[a-z])"};
  if (topics(text.substr(0, 4096)) && !(source.is_main && source.job.options.skip_capitalized))
    source.ambiguous("the capitalized line above each group could be a heading or a word",
                     "--skip-capitalized or --no-header", "Delete the headings or the blank lines");
  const Lines top = first_lines(text, 4);
  const auto first =
      std::ranges::find(top, 1, [](auto s) { return count_characters(unpadded(s)); });
  if (top.end() - first < 2) return {};
  const bool cased = has_capital(*first) && !is_in_capitals(split_entry(first[1]).first);
  if (!cased && source.is_main && source.job.options.min_letters > 1) return {};
  // A letter, the words that begin with it or with an accent, and then another letter. A dictionary
  // that lists that letter in both cases has no headings.
  static const Regex section{R"((*UTF)(?x) (\p{L&}) [-,;\s]++ (?: (?i:\1) (?!\S) .*+ \s++ )?
    (?: (?:(?i:\1)|[À-ž]) \S.*+ \s++ )++ (\p{L&}) [,;\h]*$ (?! \s*+ (?i:\2)$ ))"};
  if (first_bad_byte(text) != nowhere) return {};
  const Match found = section.at(text, first->begin() - text.begin());
  if (found && cased && has_capital(found[2])) {
    source.note("Left out the letter above each section; --no-header keeps those as words.");
    return Regex{R"((*UTF)^\h*+\p{Lu}[,;\h]*$)"}.replace(text, "");
  }
  // Single letters are entries in a large dictionary that has two-letter words and no blank lines.
  const bool is_large = text.size() > 1 << 15 && found[0].find("\n\n") == nowhere;
  if (!found || (is_large && Regex{"(*UTF)^..$"}(found[0]))) return {};
  source.ambiguous(quote(found[1]) + " and " + quote(found[2]) + " could be headings or words",
                   "--min-letters 2 to drop single letters, or --no-header to keep them",
                   "Delete the lines that have a single letter");
}

void drop_titles(std::string& text, const Source& source) {
  static const Regex code{R"(^```(?!te?xt|plain|[ct]sv)\w+\n(?:(?!```).*+\n)*+```$)"};
  if (has_any(text, "`")) text = code.replace(text, "");
  // A license notice above a horizontal rule, as in SCOWL's lists.
  static const Regex notice{R"(\n*+((?:.*+\n){2,100}?)[-=_*]{3,}\n(?=\s*+(?:\S++\n){3}))"};
  const Match above = notice.at(text);
  std::string_view rest = text;
  if (above && share(first_lines(above[1]), is_wordlike) <= 0.25 && source.format.header != false) {
    source.note("Skipped the lines above the horizontal rule as a title.");
    rest.remove_prefix(above[0].size());
  }
  for (std::size_t titles = 0; titles < 8 && source.format.header != false; ++titles) {
    std::string_view below = rest;
    const std::string_view line = unpadded(take_content_line(below));
    if (line.size() > 1000 || (!line.empty() && !is_title(line, below, source))) break;
    if (!line.empty()) source.note("Took " + quote(line) + " for a title.");
    rest = below;
  }
  const std::size_t end = text.size() - rest.size();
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
  text = heading.replace(text, [&](auto& m) { return std::string{m[1] == stem ? "" : m[0]}; });
}

bool drop_markers(std::string& text) {
  const Lines sample = sample_lines(text);
  if (share(sample, is_marked) <= 0.5) return false;
  // "1. cat  4. dog" becomes two lines, and the lines go in the order of their numbers.
  static const Regex next{R"([,; \t]++(?=(?:\d++[.)]\)?|[(\[]\d++[)\]])[ \t]*[A-Za-z\x80-\xFF]))"};
  const bool in_columns = share(sample, next) >= 0.5;
  if (in_columns) text = next.replace(text, "\n");
  Lines lines = first_lines(text, nowhere);
  const auto number = [](auto line) { return whole_number(take_token(line, "([.)] \t")); };
  if (in_columns) std::ranges::stable_sort(lines, {}, number);
  std::string bare;
  for (const std::string_view line : lines) bare.append(without_marker(line)) += '\n';
  text = std::move(bare);
  return true;
}

}  // namespace ladder::lists
