#include "indexer/lists/text/decoration.hpp"

#include <algorithm>
#include <map>

#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/text/shapes.hpp"

namespace ladder::lists {
namespace {

void rewrite_lines(std::string& text, const auto& rewrite) {
  std::string result;
  for (std::string_view rest = text; !rest.empty();)
    result.append(rewrite(take_line(rest))) += '\n';
  text = std::move(result);
}

/// Whether a gap comes first in `below`, and the lines after it have none between them.
bool is_set_apart(std::string_view below) {
  if (!is_gap(take_line(below))) return false;
  const Lines lines = first_lines(below);
  return !lines.empty() &&
         std::string_view{lines[0].begin(), lines.back().end()}.find("\n\n") == nowhere;
}

/// Whether `line` has capitals where the lines below have none, or small letters where they don't.
bool is_cased_apart(std::string_view line, Lines below) {
  for (std::string_view& first : below) first = take_token(first = without_marker(first), " \t,;");
  if (!below.empty() && classify_heading(below[0]) == Heading::word) below.erase(below.begin());
  if (std::ranges::none_of(below, has_capital)) return !below.empty() && has_capital(line);
  return std::ranges::all_of(below, is_in_capitals) && !is_in_capitals(line);
}

bool is_title(std::string_view line, std::string_view below, const Source& source) {
  const Lines body = first_lines(below);
  const Lines tokens = split_tokens(line);
  const auto is_marked = [](std::string_view one) { return without_marker(one) != one; };
  const auto is_heading = [](auto token) {
    return classify_heading(token) > Heading::language || names_words(classify_heading(token));
  };
  const auto begins_alike = [start = line.substr(0, line.find(' ') + 1)](auto other) {
    return other.starts_with(start);
  };
  if (body.empty() || is_marked(line) || (tokens.size() > 1 && share(body, begins_alike) > 0.5))
    return false;
  if (tokens.size() == 1 && (source.format.header || names_heading(source.format.column, line)))
    return false;
  const char delimiter = find_delimiter(body, false, source.alphabet());
  if (delimiter != 0 ? has_any(line, {&delimiter, 1})
                     : tokens.size() > 1 && share(tokens, is_heading) == 1)
    return false;
  if (line.ends_with(':') || share(body, is_marked) == 1) return true;
  if (tokens.size() == 1) {
    return is_set_apart(below) && (is_cased_apart(line, body) || is_rule(trim(take_line(below))));
  }
  const char shape = shape_of(line, source.alphabet());
  if (shape == defined && has_any(line, "[")) return false;
  const bool unlike = share_shaped(body, {shape}, source.alphabet()) <= 0.25;
  const bool has_numbers =
      shape == numbered || share_shaped(body, {numbered}, source.alphabet()) > 0.5;
  static const Regex of_a_list{"(?i)word|list|dictionary|lexicon|vocabulary"};
  const bool cased = is_cased_apart(line, body);
  if (unlike && body.size() > 1 && !has_numbers) return true;
  if (is_set_apart(below)) return cased || unlike || of_a_list.find(line);
  if (of_a_list.find(line) && has_capital(line) && (cased || unlike)) return true;
  return cased && shape == spaced && body.size() > 1 &&
         tokens.size() < split_tokens(body[0]).size();
}

/// The text below a notice that a rule separates from a one-a-line list, as SCOWL's lists have.
std::string_view without_notice(std::string_view text, const Source& source) {
  std::string_view rest = text;
  for (std::size_t lines = 0; lines < 100 && !rest.empty(); ++lines) {
    if (!is_rule(trim(take_line(rest)))) continue;
    const Lines above = first_lines(text.substr(0, text.size() - rest.size()));
    if (above.size() > 1 && share(above, is_wordy) <= 0.25 &&
        share(first_lines(rest), is_wordy) > 0.5) {
      source.note("Took the first " + counted(lines, "line") + ", down to a rule, for a title.");
      return rest;
    }
  }
  return text;
}

/// "Week " for "Week 12" or "Week 1: Animals". Empty unless the line is a few words and a number.
std::string heading_stem(std::string_view line) {
  if (line.size() > 40 || !has_any(line, " ")) return {};
  static const Regex heading{
      R"((?x) (?=.*\d) (?= [\d\ -]*+ [A-Za-z\x80-\xFF][\w'\x80-\xFF]*+ (?:[\ -]|$) )
    (?| ([^\d,\t]++\d++) [\ :.-]*+ (?: \( | (?=.*[a-z])(?=.*[A-Z]) ) [^,\t]* | ([^,\t]+) ))"};
  std::string stem{heading.whole(line)[1]};
  std::erase_if(stem, is_digit);
  return stem;
}

}  // namespace

std::string_view without_title(std::string_view text, const Source& source) {
  if (source.format.header == false) return text;
  text = without_notice(text, source);
  for (std::size_t titles = 0; titles < 8; ++titles) {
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
  for (std::string_view& word : words) word = unquoted(word);
  // The words may have one length, or be in order, and the first line be the exception.
  const auto have_length_of = [&words](std::string_view one) {
    return std::ranges::count(words, count_characters(one), count_characters) == std::ssize(words);
  };
  const bool fits = have_length_of(first);
  const bool broken = !fits && have_length_of(words[0])
                          ? words.size() >= 3
                          : words.size() >= (fits ? 20 : 5) &&
                                ascii_lower(first) > ascii_lower(words[0]) &&
                                std::ranges::is_sorted(words, {}, ascii_lower);
  const bool cased = is_cased_apart(first, words);
  const bool apart = is_set_apart(below);
  const bool spreadsheet = source.is_spreadsheet();
  const Heading heading = classify_heading(first);
  const bool is_named = heading == Heading::word ||
                        (spreadsheet && (names_words(heading) || heading == Heading::language));
  const bool is_header = heading == Heading::word ? spreadsheet || apart || cased || broken
                                                  : is_named && (cased || !fits);
  if (source.format.header.value_or(is_header || names_heading(source.format.column, first))) {
    source.note("Took " + quote(first) + " for a header" +
                (source.format.header ? "." : "; --no-header keeps it as a word."));
    return below;
  }
  // R heads a column "x" when it has no name.
  const bool stands_out = (!fits && (apart || (broken && (spreadsheet || cased)))) ||
                          (spreadsheet && (cased || first == "x"));
  if (!source.format.header && !words.empty() && is_wordy(first) && (is_named || stands_out)) {
    source.warn("the first line, " + quote(first) + ", was taken for a word" +
                (source.takes_options() ? ". If it is a header, add --header." : "."));
  }
  return text;
}

void drop_headings_and_code(std::string& text, const Source& source) {
  if (text.find("```") != nowhere) {
    static const Regex code{R"(^```(?!te?xt|plain|[ct]sv)\w+\n(?:(?!```).*+\n)*+```$)"};
    code.replace(text, [](const Match&) { return ""; });
  }
  const Lines lines = first_lines(text, 1000);
  std::map<std::string, std::size_t> stems{{}};
  for (const std::string_view line : lines) ++stems[heading_stem(line)];
  const std::size_t candidates = lines.size() - stems[""];
  const auto common = std::find_if(++stems.begin(), stems.end(), [&](const auto& stem) {
    return stem.second > 1 && stem.second + 1 >= candidates;  // The other may be a title.
  });
  if (common == stems.end() || 2 * common->second > lines.size()) return;
  source.note("Left out the headings that are " + quote(trim(common->first)) + " and a number.");
  rewrite_lines(text,
                [&](auto line) { return heading_stem(trim(line)) == common->first ? "" : line; });
}

bool drop_markers(std::string& text, const Source& source) {
  const Lines lines = sample_lines(text);
  if (share(lines, [](auto line) { return without_marker(line) != line; }) <= 0.5) return false;
  static const Regex entry{R"((?x) (?=\S) ( (?: [(\[]?(\d{1,9}) )? .*? ) [,;\ \t]*
    (?: [\ \t] (?= (?: \d++[.)]\)? | [(\[]\d++[)\]] ) [\ \tA-Za-z\x80-\xFF] ) | $ ))"};
  const auto has_several = [](std::string_view line) {
    std::size_t words = 0;
    entry.for_each(line, [&words](const Match& match) {
      words += match.has(2) && is_wordy(without_marker(match[1])) ? 1 : 0;
    });
    return words > 1;
  };
  if (source.detects() && share(lines, has_several) >= 0.5) {
    std::map<double, std::string> entries;
    double number = 0;  // An entry without one stays after the entry before it.
    for_each_line(text, [&](std::string_view line) {
      entry.for_each(without_comment(line), [&](const Match& match) {
        number = read_number(match[2]).with_point.value_or(number);
        entries[number].append(match[1]) += '\n';
      });
    });
    source.note("Read several numbered entries from each line, in the order of their numbers.");
    text.clear();
    for (const auto& same_number : entries) text += same_number.second;
  }
  rewrite_lines(text, [](auto line) { return without_marker(trim(line)); });
  return true;
}

bool drop_labels(std::string& text, const Source& source) {
  if (!source.detects() && source.format.layout != ListLayout::words) return false;
  if (!source.format.column.empty() || source.alphabet() != Alphabet::letters) return false;
  static const Regex labelled{R"(([^:=\t,;]+?) *(?:[:=\t]| - ) *([^\t]+))"};
  const auto share_of_runs = [lines = sample_lines(text)](bool of_groups) {
    return share(lines, [of_groups](std::string_view line) {
      const Match match = labelled.whole(without_comment(line));
      const bool by_commas = has_any(match[2], ",;");
      const Lines words = split_tokens(match[2], by_commas ? ",;" : " ");
      if (words.size() < (by_commas ? 2 : 3) || share(words, is_wordy) < 0.75) return false;
      if (!of_groups) return by_commas && !has_any(line, "\t");
      return match[1].size() == 1 || std::ranges::any_of(match[1], is_digit) ||
             classify_heading(match[1]) == Heading::word;
    });
  };
  if (share_of_runs(true) < 0.5) {
    if (share_of_runs(false) < 0.75) return false;
    if (source.detects()) {
      source.ambiguous("each line could be a word and its meanings, or a label and many words",
                       "--layout definitions or --layout words");
    }
  }
  source.note("Left out the label of each line.");
  rewrite_lines(text, [](std::string_view line) {
    const Match match = is_comment(trim(line)) ? Match{} : labelled.whole(trim(line));
    return match ? match[2] : line;
  });
  return true;
}

}  // namespace ladder::lists
