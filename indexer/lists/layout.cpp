// Decides the layout of a list, and reads those that have no columns.

#include <algorithm>
#include <set>

#include <ladder/table_reader.hpp>

#include "common/words/quote.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

/// An entry without the marks that 12dicts and its like put after a word, as in "dusts%".
std::string_view without_marks(std::string_view entry) {
  const std::string_view word = entry.substr(0, entry.find_last_not_of("%!^&#=<>+~:$*@") + 1);
  return is_wordy(word) ? word : entry;
}

bool begins_in_capitals(std::string_view line) { return is_in_capitals(take_token(line)); }

void read_lines(std::string_view text, Source& source) {
  source.report.layout = "one word a line";
  Lines marked;
  for_each_line(text, [&](std::string_view line) {
    if (is_plain(line)) return source.add(unquoted(line));
    if (line.starts_with('"') && line.ends_with('"')) {
      static const Regex doubled{R"("")"};
      std::string cell{unquoted(line)};
      doubled.replace(cell, "\"");
      return source.add(cell);
    }
    line = without_comment(line);
    if (source.alphabet == Alphabet::any) return source.add(line);
    const std::string_view word = without_marks(line = unpadded(line));
    if (word == line || word.size() < 3 || line.ends_with(':')) return source.add(unquoted(line));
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
  const bool is_signed = text.starts_with('*')
                             ? source.extension == ".dat" || marked(text.substr(0, 8192))
                             : source.alphabet == Alphabet::letters && marked(text.substr(0, 8192));
  return is_signed && share(first_lines(text), fits) >= 0.9;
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
      (lines.size() >= 10 && std::ranges::is_sorted(lines) && falls > 0.33)) {
    source.ambiguous("each line could be a word and its definition, or many words",
                     "--layout definitions or --layout words");
  }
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
  const auto read_column = [&source](std::string_view lines, bool may_have_heading) {
    std::string_view below = lines;
    source.refuse_columns(unquoted(take_content_line(below)));
    read_lines(may_have_heading ? without_heading(lines, source) : lines, source);
  };
  // The usual list has no separator of any kind, and needs no further look.
  if (source.detects() && !has_any(text, " \t,;:=|/*+(\xE3\xEF\xE2\xC2\x0B\f") &&
      share(first_lines(text), is_wordy) == 1)
    return read_column(without_title(text, source), true);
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
    separator.replace(body, [](const Match& match) { return match.has(1) ? "," : "\n"; });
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
  if (layout == ListLayout::lines) return read_column(body, !marked);
  text = body;
  source.refuse_columns(unquoted(take_content_line(text)));
  if (source.format.header != true) text = body;
  if (layout == ListLayout::definitions) return read_definitions(text, source);
  const bool by_delimiter = delimiter != 0 && (labelled || source.detects());
  read_words(text, by_delimiter ? std::string_view{&delimiter, 1} : " \t,;", source);
}

}  // namespace ladder::lists
