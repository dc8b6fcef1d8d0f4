// Detects a list's layout, and reads the layouts that have no columns.

#include <algorithm>
#include <set>

#include <ladder/table_reader.hpp>

#include "common/words/strings.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

[[noreturn]] void refuse_spaced(const Source& source) {
  source.ambiguous("each line could be a word and its definition, or many words",
                   "--layout definitions or --layout words");
}

/// Removes the labels, if the lines are like "B: bat, bag, bog".
bool drop_labels(std::string& text, const Source& source) {
  if (!source.detects() && source.format.layout != ListLayout::words) return false;
  if (!source.format.column.empty() || source.alphabet != Alphabet::letters) return false;
  // A label that is a letter, has a number or says "words" is not an entry. Any other might be.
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

/// An entry without the marks that 12dicts and similar lists put after a word, as in "dusts%".
std::string_view without_marks(std::string_view entry) {
  const std::string_view word = entry.substr(0, entry.find_last_not_of("%!^&#=<>+~:$*@") + 1);
  return is_wordlike(word) ? word : entry;
}

bool begins_in_capitals(std::string_view line) { return is_in_capitals(take_token(line)); }

/// Whether many words end in a mark. A stray "C#" or "Yahoo!" is not enough.
bool has_marks(std::string_view text) {
  static const Regex marked{R"(^\h*+[-'A-Za-z\x80-\xFF]{3,}+[%!^&#=<>+~:$*@]++(?<!:)(?![^\s,;]))"};
  Lines found;
  marked.for_each(text, [&](const Match& match) { found.push_back(match[0]); });
  return std::ssize(found) > std::max<std::ptrdiff_t>(1, std::ranges::count(text, '\n') / 1000) ||
         share(found, [](auto entry) { return entry.ends_with('%'); }) > 0.5;
}

void read_lines(std::string_view text, bool may_have_header, Source& source) {
  source.refuse_columns(text);
  source.report.layout = "one word per line";
  std::optional<bool> drops_marks;  // Decided at the first mark, since most lists have none.
  for_each_line(may_have_header ? without_header(text, source) : text, [&](std::string_view line) {
    if (is_plain(line)) return source.add(unquoted(line));
    static const Regex doubled{R"("")"};
    if (line.starts_with('"') && line.ends_with('"'))
      return source.add(doubled.replace(unquoted(line), "\""));
    line = without_comment(line);
    if (source.alphabet == Alphabet::any) return source.add(line);
    line = unquoted(unpadded(line));
    const std::string_view word = without_marks(line);
    if (word == line || word.size() < 3 || line.ends_with(':')) return source.add(line);
    if (!drops_marks) drops_marks = has_marks(text);
    source.add(*drops_marks ? word : line);
  });
  if (drops_marks == true) source.note("Dropped the marks after some words.");
}

/// Splits only at `separators`, so that a phrase between commas is not split.
void read_words(std::string_view text, std::string_view separators, Source& source) {
  source.report.layout = "many words per line";
  for_each_line(text, [&](std::string_view line) {
    for (auto word : split_tokens(without_comment(line), separators)) source.add(unquoted(word));
  });
}

/// Where most lines begin with a word in capitals, the others are not entries.
void read_definitions(std::string_view text, Source& source) {
  source.report.layout = "a word and its definition or pronunciation on each line";
  static const Regex header{R"((?i)\s*(?:MNCL|words?\s+\w{3,})$)"};  // Festival's is MNCL.
  if (!source.format.header && header.at(text)) source.format.header = true;
  const Lines lines = sample_lines(text);
  const bool by_dash = share(lines, split_at_dash) > 0.5;
  const bool in_capitals = source.detects() && share(lines, begins_in_capitals) >= 0.75;
  for_each_line(without_header(text, source), [&](std::string_view line) {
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
  // This rules out rows of single letters or of two-letter words.
  static const Regex typical{
      R"(\A(?=\S\S+\s.*\S \S).*(?:\s[A-Za-z](?: |$)|[\xC9-\xCB]|[A-Z]\d|\())"};
  const Lines lines = sample_lines(text);
  return source.detects() && source.format.column.empty() && share(lines, pronounced) >= 0.66 &&
         share(lines, typical) >= 0.5;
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
  const bool weighted = source.format.weights;
  source.report.layout = "the Stanford GraphBase's form";
  if (!weighted) source.note("Ignored its marks and counts; --weights reads them as frequencies.");
  for_each_line(text, [&](std::string_view line) {
    if (has_at(line, 0, "*+")) return;
    const Match entry = parts.whole(line);
    // Knuth's default weights: for the mark, and for the word's count in each of seven texts.
    double weight = entry[2] == "*" ? 100 : entry[2] == "+" ? 10 : 0;
    const Lines counts = split_at(entry[3], ',');
    for (std::size_t i = 0; i < counts.size() && i < 7; ++i)
      weight += (i == 0 ? 4 : i < 3 ? 2 : 1) * read_number(counts[i]).with_point.value_or(0);
    source.add(entry ? entry[1] : line, weighted ? std::optional{weight} : std::nullopt);
  });
}

/// Reads the layouts that have a syntax of their own. Returns false for any other.
bool read_by_syntax(std::string_view text, Source& source) {
  const auto is = [&](ListLayout layout, const auto& looks_like) {
    return source.format.layout == layout || (source.detects() && looks_like(text, source));
  };
  const auto read = is(ListLayout::json, looks_like_json)             ? read_json
                    : is(ListLayout::hunspell, looks_like_hunspell)   ? read_hunspell
                    : is(ListLayout::graphbase, looks_like_graphbase) ? read_graphbase
                    : looks_like_pronunciations(text, source)         ? read_definitions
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
    source.ambiguous("each line could be a definition, a phrase or several words",
                     "--layout definitions, --layout lines or --layout words");
  // Prose repeats words, and has English stop words. A dictionary sorts only its headwords.
  const double stop_words = share(others, Regex{R"(\A(?:an?|the|of|to|or)\z)"});
  const double descents =
      share(others, [&](auto& word) { return &word > others.data() && word < (&word)[-1]; });
  const std::size_t distinct = std::set(others.begin(), others.end()).size();
  const bool repeats = 4 * distinct + 8 < 3 * others.size();
  const auto is_short = [](auto token) { return token.size() <= 5; };
  if (8 * distinct <= others.size() && share(others, is_short) > 0.9 && stop_words < 0.3)
    return ListLayout::definitions;  // They are phonemes.
  if ((lines.size() > 1 && stop_words >= (others.size() < 16 ? 0.26 : 0.125)) ||
      (repeats && !even && !source.job.verbatim) ||
      (lines.size() >= 10 && std::ranges::is_sorted(lines) && descents > 0.33))
    refuse_spaced(source);
  return even ? ListLayout::table : ListLayout::words;
}

ListLayout detect(const Lines& lines, char delimiter, const Source& source) {
  if (lines.empty()) return ListLayout::lines;
  const std::string& column = source.format.column;
  const Shapes shapes{lines, source.alphabet};
  if (column.empty() && delimiter != '\t' && shapes[delimiter] <= 0.5 &&
      share(lines, begins_in_capitals) >= 0.75 &&
      (share(lines, Regex{R"( \[)"}) > 0 || (lines.size() > 1 && shapes[defined] >= 0.5)))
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
  // Two lines with several words on the first may be a wrapped paragraph.
  if (shapes[single] >= 0.5 && (lines.size() != 2 || width(lines[0]) < 2)) return ListLayout::lines;
  if (!column.empty()) return ListLayout::table;
  static const Regex chain{R"(\A\S++(?: (?:--?|–|—) \S++){2,}+$)"};
  if (share(lines, chain) > 0.25) refuse_spaced(source);
  if (shapes[glossed] > 0 && shapes[glossed] + shapes[defined] > 0.5)
    return ListLayout::definitions;
  return layout_of_spaced(lines, source);
}

/// Rejects formats whose tags or field names would be read as words.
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
  const std::optional<std::string> edited = without_section_headings(text, source);
  if (edited) text = *edited;
  // Fast path: the usual list has no separators at all, and no blank line or rule below a title.
  if (source.detects() && !has_any(text, " \t,;:=|/*+(\xE3\xEF\xE2\xC2\x0B\f") &&
      share(first_lines(text), is_wordlike) == 1 && !Regex{"\n[-_~\n]"}(text.substr(0, 4096)))
    return read_lines(text, true, source);
  if (source.detects()) refuse_markup(text, source);
  if (read_by_syntax(text, source)) return;

  char delimiter = take_declared_delimiter(text);
  const bool expects_table = source.is_spreadsheet() || source.format.layout == ListLayout::table;
  std::string body{text};
  // Typed text may have full-width commas and Unicode line ends. In CSV they are part of a cell.
  const Lines top = first_lines(text);
  const bool has_wide_commas = share(top, Regex{"，|、"}) > 0.5;
  static const Regex separator{R"((、|，)|[\x0B\f]|\xC2\x85|\xE2\x80[\xA8\xA9])"};
  if (top.size() < 2 || (find_delimiter(top) == 0 && (!expects_table || has_wide_commas)))
    body = separator.replace(body, [](const Match& match) { return match.has(1) ? "," : "\n"; });
  drop_titles(body, source);
  if (!source.report.notes.empty() && read_by_syntax(body, source)) return;
  const bool marked = drop_markers(body);
  const bool labeled = drop_labels(body, source);
  if (delimiter == 0) delimiter = find_delimiter(first_lines(body), expects_table, source.alphabet);
  const ListLayout layout = labeled            ? ListLayout::words
                            : source.detects() ? detect(sample_lines(body), delimiter, source)
                                               : source.format.layout;
  if (layout == ListLayout::table)
    return read_table(split_table(std::move(body), delimiter, source), source);
  if (layout == ListLayout::lines) return read_lines(body, !marked, source);
  source.refuse_columns(text = body);
  if (layout == ListLayout::definitions) return read_definitions(text, source);
  if (source.format.header == true) take_content_line(text);
  const bool by_delimiter = delimiter != 0 && (labeled || source.detects());
  read_words(text, by_delimiter ? std::string_view{&delimiter, 1} : " \t,;", source);
}

}  // namespace ladder::lists
