// Takes the titles, headings and numbering off a list, decides its layout, and reads those layouts
// that have no columns.

#include <algorithm>
#include <set>

#include <ladder/table_reader.hpp>

#include "common/text/decode.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

[[noreturn]] void refuse_spaced(const Source& source) {
  source.ambiguous("each line could be a word and its definition, or many words",
                   "--layout definitions or --layout words");
}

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

/// The header of a table is not a title.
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

/// One-a-line `text` without its first line, if that is the heading of the column.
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

/// The text without the lines "A", "B" and so on, if they head its sections.
std::optional<std::string> without_letter_headings(std::string_view text, const Source& source) {
  const Lines top = first_lines(text, 4);
  const auto first = std::ranges::adjacent_find(top, [](auto line, auto next) {
    return count_characters(unpadded(line)) == 1 && !is_in_capitals(take_token(next));
  });
  if (first == top.end() || source.format.header == false || first_bad_byte(text) != nowhere)
    return {};
  // Down to the next capital, each word is longer, and begins with this one or with an accent.
  static const Regex section{
      R"((*UTF)(\p{Lu})[-,;\s]++(?:(?:(?i:\1)|[À-ž])\S.*+\s++)++\p{Lu}[,;\h]*$)"};
  static const Regex heading{R"((*UTF)^\h*+\p{Lu}[,;\h]*$)"};
  if (!section.at(text, first->begin() - text.begin())) return {};
  source.note("Left out the capitals that head its sections; --no-header keeps them as words.");
  return heading.replace(text, "");
}

/// Removes titles, Markdown's blocks of code, and headings such as "Week 1".
void drop_titles(std::string& text, const Source& source) {
  static const Regex code{R"(^```(?!te?xt|plain|[ct]sv)\w+\n(?:(?!```).*+\n)*+```$)"};
  if (has_any(text, "`")) text = code.replace(text, "");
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
  text = heading.replace(text, [&](auto& m) { return std::string{m[1] == stem ? "" : m[0]}; });
}

/// Removes numbering and bullets, if most lines have them.
bool drop_markers(std::string& text) {
  const Lines sample = sample_lines(text);
  if (share(sample, is_marked) <= 0.5) return false;
  // "1. cat  4. dog" becomes two lines, and the lines go in the order of their numbers.
  static const Regex next{R"([,; \t]++(?=(?:\d++[.)]\)?|[(\[]\d++[)\]])[ \t]*[A-Za-z\x80-\xFF]))"};
  const bool folded = share(sample, next) >= 0.5;
  if (folded) text = next.replace(text, "\n");
  Lines lines = first_lines(text, nowhere);
  const auto number = [](auto line) { return whole_number(take_token(line, "([.)] \t")); };
  if (folded) std::ranges::stable_sort(lines, {}, number);
  std::string bare;
  for (const std::string_view line : lines) bare.append(without_marker(line)) += '\n';
  text = std::move(bare);
  return true;
}

/// Removes the labels, if the lines are like "B: bat, bag, bog".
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
    if (source.detects()) refuse_spaced(source);
  }
  source.note("Left out the label of each line.");
  text = label.replace(text, "");
  return true;
}

/// An entry without the marks that 12dicts and its like put after a word, as in "dusts%".
std::string_view without_marks(std::string_view entry) {
  const std::string_view word = entry.substr(0, entry.find_last_not_of("%!^&#=<>+~:$*@") + 1);
  return is_wordy(word) ? word : entry;
}

bool begins_in_capitals(std::string_view line) { return is_in_capitals(take_token(line)); }

void read_lines(std::string_view text, bool may_have_heading, Source& source) {
  source.refuse_columns(text);
  source.report.layout = "one word a line";
  Lines marked;
  for_each_line(may_have_heading ? without_heading(text, source) : text,
                [&](std::string_view line) {
                  if (is_plain(line)) return source.add(unquoted(line));
                  static const Regex doubled{R"("")"};
                  if (line.starts_with('"') && line.ends_with('"'))
                    return source.add(doubled.replace(unquoted(line), "\""));
                  line = without_comment(line);
                  if (source.alphabet == Alphabet::any) return source.add(line);
                  const std::string_view word = without_marks(line = unpadded(line));
                  if (word == line || word.size() < 3 || line.ends_with(':'))
                    return source.add(unquoted(line));
                  marked.push_back(line);
                });
  // Marks are a notation if they follow many words, and not only a stray "C#" or "Yahoo!".
  const bool notation = marked.size() > std::max<std::uint64_t>(1, source.entries / 1000) ||
                        share(marked, [](auto line) { return line.ends_with('%'); }) > 0.5;
  if (notation) source.note("Dropped the marks after some words.");
  for (const std::string_view line : marked) source.add(notation ? without_marks(line) : line);
}

/// Splits at `separators` alone, so that commas may keep phrases whole.
void read_words(std::string_view text, std::string_view separators, Source& source) {
  source.report.layout = "many words a line";
  for_each_line(text, [&](std::string_view line) {
    for (const auto word : split_tokens(without_comment(line), separators))
      source.add(unquoted(word));
  });
}

/// Where most lines begin with a word in capitals, the others are not entries.
void read_definitions(std::string_view text, Source& source) {
  source.report.layout = "a word and its definition on each line";
  const Lines lines = sample_lines(text);
  const bool by_dash = share(lines, split_at_dash) > 0.5;
  const bool in_capitals = source.detects() && share(lines, begins_in_capitals) >= 0.75;
  for_each_line(text, [&](std::string_view line) {
    if (in_capitals && !begins_in_capitals(line)) return source.skip(SkipReason::no_word, line);
    const Match dashed = by_dash ? split_at_dash(line) : Match{};
    const std::string_view word = dashed ? dashed[1] : split_entry(line, source.alphabet).first;
    source.add(source.alphabet == Alphabet::letters ? without_marks(word) : word);
  });
  if (source.detects() && source.report.duplicates > 5 * source.words.size())
    source.fail("its lines begin with the same few words", "Find the others with --pattern");
}

/// Whether each line is a spelling and then its phonemes, as in "cat K AE1 T" or "cat k æ t".
bool looks_like_pronunciations(std::string_view text, const Source& source) {
  // Festival writes lists, and the Montreal Forced Aligner puts four probabilities first.
  static const Regex pronounced{R"((?x) \A\("\S+"\ \w+\ \( | \A\S+ \s+ (?:[\d.]++\t){0,4} (?:
      (?: (?i:A[AEHOWXY]|E[HRY]|I[HXY]|O[WY]|U[HW]|[CDHJSTZ]H|NG) | [A-Za-z@{3]{1,2}(?=[:~\d_]) | [-.@{A-Za-z]
        | [ae@oOIU][iuIU@] | [td][SZ] | [a-z]?[\xC2-\xE2][^\s\d,;]{1,8} ) [:~]?\d?(?:_[BEIS])? (?:\ +|$) )++ (?:\#|$))"};
  // A row of letters or of two-letter words is not that.
  static const Regex typical{
      R"(\A(?=\S\S+\s.*\S \S).*(?:\s[A-Za-z](?: |$)|[\xC9-\xCB]|[A-Z]\d|\())"};
  const Lines lines = sample_lines(text);
  return source.detects() && source.format.column.empty() && share(lines, pronounced) >= 0.66 &&
         share(lines, typical) >= 0.5;
}

void read_pronunciations(std::string_view text, Source& source) {
  source.report.layout = "a pronouncing dictionary, whose spellings are the words";
  static const Regex header{R"((?i)\s*(?:MNCL|words?\s+\w{3,})$)"};
  if (source.format.header.value_or(header.at(text).has(0))) take_content_line(text);
  for_each_line(text, [&](auto line) { source.add(split_entry(line, source.alphabet).first); });
}

bool looks_like_graphbase(std::string_view text, const Source& source) {
  static const Regex marked{R"(^[^\s*+]++[*+][\d,]++$|\A\*[\s\S]*^[^\s*+]++[*+]$)"};
  static const Regex fits{R"(\A(?:\*|[^\d\s*+]++(?:[*+ ][\d,]*+)?$))"};
  return (text.starts_with('*') || source.alphabet == Alphabet::letters) &&
         marked(text.substr(0, 8192)) && share(first_lines(text), fits) >= 0.9;
}

/// Each line is a word, its mark and its counts, as in "aback*2,2,3".
void read_graphbase(std::string_view text, Source& source) {
  static const Regex parts{R"(([^*+ ]++)(?:([*+ ])([\d,]*+))?)"};
  const bool weighed = source.format.weights;
  source.report.layout = "the Stanford GraphBase's form";
  if (!weighed)
    source.note("Its marks and counts are ignored; --weights reads them as frequencies.");
  for_each_line(text, [&](std::string_view line) {
    if (has_at(line, 0, "*+")) return;
    const Match entry = parts.whole(line);
    // Knuth's default weights: for the mark, and for the word's count in each of seven texts.
    double weight = entry[2] == "*" ? 100 : entry[2] == "+" ? 10 : 0;
    for (std::string_view counts = entry[3]; const double factor : {4, 2, 2, 1, 1, 1, 1}) {
      const std::string_view count = counts.substr(0, counts.find(','));
      weight += factor * read_number(count).with_point.value_or(0);
      counts.remove_prefix(std::min(count.size() + 1, counts.size()));
    }
    source.add(entry ? entry[1] : line, weighed ? std::optional{weight} : std::nullopt);
  });
}

/// Reads the layouts that the start of the text gives away. False for any other.
bool read_signed(std::string_view text, Source& source) {
  const auto is = [&](ListLayout layout, const auto& looks_like) {
    return source.format.layout == layout || (source.detects() && looks_like(text, source));
  };
  const auto read = is(ListLayout::json, looks_like_json)             ? read_json
                    : is(ListLayout::hunspell, looks_like_hunspell)   ? read_hunspell
                    : is(ListLayout::graphbase, looks_like_graphbase) ? read_graphbase
                    : looks_like_pronunciations(text, source)         ? read_pronunciations
                                                                      : nullptr;
  if (read != nullptr && read != read_json) source.refuse_columns();
  if (read != nullptr) read(text, source);
  return read != nullptr;
}

/// Lines with spaces are split into words only if they can be neither phrases nor definitions.
ListLayout layout_of_spaced(const Lines& lines, const Source& source) {
  std::vector<std::size_t> widths;
  Lines others;  // The tokens after the first of each line.
  for (const std::string_view line : lines) {
    const Lines tokens = split_tokens(without_comment(line), " \t,;");
    widths.push_back(tokens.size());
    if (!tokens.empty()) others.insert(others.end(), tokens.begin() + 1, tokens.end());
  }
  std::ranges::sort(widths);
  const std::size_t width = widths[widths.size() / 2];
  const bool even = lines.size() > 1 && share(widths, [=](auto w) { return w == width; }) >= 0.9;
  if (even && width == 2) return ListLayout::table;
  if (!even && width <= 3 && lines.size() > 3)
    source.ambiguous("its lines could be phrases, or several words each",
                     "--layout lines or --layout words");
  // Prose repeats itself, and has English's small words. A dictionary sorts only its headwords.
  static const Regex small{R"(\A(?:an?|the|of|to|or)\z)"};
  const double falls =
      share(others, [&](auto& word) { return &word > others.data() && word < (&word)[-1]; });
  const std::size_t distinct = std::set(others.begin(), others.end()).size();
  const bool repeats = 4 * distinct + 8 < 3 * others.size();
  const auto is_short = [](auto token) { return token.size() <= 5; };
  if (8 * distinct <= others.size() && share(others, is_short) > 0.9 && share(others, small) < 0.3)
    return ListLayout::definitions;  // They are phonemes.
  if ((lines.size() > 1 && share(others, small) >= (others.size() < 16 ? 0.26 : 0.125)) ||
      (repeats && !even && !source.job.verbatim) ||
      (lines.size() >= 10 && std::ranges::is_sorted(lines) && falls > 0.33))
    refuse_spaced(source);
  return even ? ListLayout::table : ListLayout::words;
}

ListLayout detect(const Lines& lines, char delimiter, const Source& source) {
  if (lines.empty()) return ListLayout::lines;
  const std::string& column = source.format.column;
  const Shapes shapes{lines, source.alphabet};
  static const Regex has_inflections{R"( \[)"};
  if (column.empty() && delimiter != '\t' && shapes[delimiter] <= 0.5 &&
      share(lines, begins_in_capitals) >= 0.75 &&
      (share(lines, has_inflections) > 0 || (lines.size() > 1 && shapes[defined] >= 0.5)))
    return ListLayout::definitions;
  // A line that is too long for a table is a list of words, unless other rows are as wide.
  const char separator = delimiter != 0 ? delimiter : ' ';
  const auto width = [=](auto line) -> std::size_t { return std::ranges::count(line, separator); };
  const std::size_t widest = width(std::ranges::max(lines, {}, width));
  const auto is_as_wide = [&](auto line) { return 10 * width(line) > 9 * widest; };
  const bool has_rows = std::ranges::count_if(lines, is_as_wide) > 1;
  if (widest >= TableReader::max_cells && (column == "all" || (column.empty() && !has_rows)))
    return ListLayout::words;
  if (delimiter != 0 || shapes[numbered] > (lines.size() < 4 ? 0.5 : 0.25))
    return ListLayout::table;
  if (column == "all") return ListLayout::words;
  // But a paragraph of two lines may end in one word.
  if (shapes[single] >= 0.5 && (lines.size() != 2 || width(lines[0]) < 2)) return ListLayout::lines;
  if (!column.empty()) return ListLayout::table;
  static const Regex chain{R"(\A\S++(?: (?:--?|–|—) \S++){2,}+$)"};
  if (share(lines, chain) > 0.25) refuse_spaced(source);
  if (shapes[glossed] > 0 && shapes[glossed] + shapes[defined] > 0.5)
    return ListLayout::definitions;
  return layout_of_spaced(lines, source);
}

/// Refuses text that has words all through it, of which only some are entries.
void refuse_markup(std::string_view text, const Source& source) {
  static const Regex markup{R"((?i)\s*<(?:!doctype|html|\?xml))"};
  static const Regex sequences{R"(>.*\n[A-Za-z]+$)"};
  static const Regex fields{R"(\A\w+=[^=]*[,;\s]\w+=)"};
  const std::string remedy = "Say where the words are, as in --pattern ";
  if (markup.at(text)) source.fail("this is HTML or XML", remedy + "'<w>(.+?)</w>'");
  if (sequences.at(text)) source.fail("this is FASTA, with names", remedy + "'^[^>].*'");
  if (source.format.column.empty() && share(first_lines(text), fields) > 0.5)
    source.fail("its lines are fields such as name=value", remedy + R"('word=(\w+),f=(\d+)')");
}

}  // namespace

void read_layout(std::string_view text, Source& source) {
  const std::optional<std::string> unlettered = without_letter_headings(text, source);
  if (unlettered) text = *unlettered;
  // The usual list has no separator of any kind, and needs no further look.
  if (source.detects() && !has_any(text, " \t,;:=|/*+(\xE3\xEF\xE2\xC2\x0B\f") &&
      share(first_lines(text), is_wordy) == 1)
    return read_lines(without_title(text, source), true, source);
  if (source.detects()) refuse_markup(text, source);
  if (read_signed(text, source)) return;

  char delimiter = take_declared_delimiter(text);
  const bool expects_table = source.is_spreadsheet() || source.format.layout == ListLayout::table;
  std::string body{text};
  // Typed text may have wide commas and rarer line ends. In CSV they are part of a cell.
  const Lines top = first_lines(text);
  const bool has_wide_commas = share(top, Regex{"，|、"}) > 0.5;
  static const Regex separator{R"((、|，)|[\x0B\f]|\xC2\x85|\xE2\x80[\xA8\xA9])"};
  if (top.size() < 2 || (find_delimiter(top, false) == 0 && (!expects_table || has_wide_commas)))
    body = separator.replace(body, [](const Match& match) { return match.has(1) ? "," : "\n"; });
  drop_titles(body, source);
  if (!source.report.notes.empty() && read_signed(body, source)) return;
  const bool marked = drop_markers(body);
  const bool labelled = drop_labels(body, source);
  if (delimiter == 0) delimiter = find_delimiter(first_lines(body), expects_table, source.alphabet);
  const ListLayout layout = labelled           ? ListLayout::words
                            : source.detects() ? detect(sample_lines(body), delimiter, source)
                                               : source.format.layout;
  if (layout == ListLayout::table)
    return read_table(split_table(std::move(body), delimiter, source), source);
  if (layout == ListLayout::lines) return read_lines(body, !marked, source);
  source.refuse_columns(text = body);
  if (source.format.header == true) take_content_line(text);
  if (layout == ListLayout::definitions) return read_definitions(text, source);
  const bool by_delimiter = delimiter != 0 && (labelled || source.detects());
  read_words(text, by_delimiter ? std::string_view{&delimiter, 1} : " \t,;", source);
}

}  // namespace ladder::lists
