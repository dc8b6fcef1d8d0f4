// Decides the layout of a list, and reads those that have no columns.

#include <algorithm>
#include <set>

#include <ladder/table_reader.hpp>

#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/table/table.hpp"
#include "indexer/lists/text/decoration.hpp"
#include "indexer/lists/text/shapes.hpp"

namespace ladder::lists {
namespace {

/// An entry without the marks that 12dicts and its like put after a word, as in "dusts%".
std::string_view without_marks(std::string_view entry) {
  const std::string_view word = entry.substr(0, entry.find_last_not_of("%!^&#=<>+~:$*@") + 1);
  return is_wordy(word) ? word : entry;
}

void read_lines(std::string_view text, const Source& source) {
  source.report.layout = "one word a line";
  // Marks are a notation if they follow many words, and not only a stray "C#" or "Yahoo!".
  Lines marked;
  for_each_line(text, [&](std::string_view line) {
    if (is_plain(line)) return source.entries.add(unquoted(line));
    if (!line.ends_with('"')) line = without_comment(line);
    if (source.alphabet() == Alphabet::letters) {
      line = unpadded(line);
      const std::string_view word = without_marks(line);
      if (word != line && word.size() > 2 && !line.ends_with(':')) return marked.push_back(line);
    }
    if (!line.starts_with('"')) return source.entries.add(unquoted(line));
    TableReader cell{std::string{line}, source.report.name, '\t'};
    if (const TableRow* const row = cell.next()) source.entries.add((*row)[0]);
  });
  const Collector::Tally& tally = source.entries.tally;
  const bool is_notation =
      (marked.size() > 1 && 1000 * marked.size() >= tally.entries && marked.size() > tally.lost) ||
      share(marked, [](auto line) { return line.ends_with('%'); }) > 0.5;
  if (is_notation) source.note("Dropped the marks after some words.");
  for (const std::string_view line : marked)
    source.entries.add(is_notation ? without_marks(line) : line);
}

/// Splits at `separators` alone, so that commas may keep phrases whole.
void read_words(std::string_view text, std::string_view separators, const Source& source) {
  source.report.layout = "many words a line";
  for_each_line(text, [&](std::string_view line) {
    for (line = without_comment(line); !line.empty();)
      source.entries.add(unquoted(trim(take_token(line, separators))));
  });
}

/// With `in_capitals`, a line that does not begin with a word in capitals is not an entry.
void read_definitions(std::string_view text, bool in_capitals, const Source& source) {
  source.report.layout = "a word and its definition on each line";
  const bool by_dash = share(sample_lines(text), split_at_dash) > 0.5;
  for_each_line(text, [&](std::string_view line) {
    const Match dashed = by_dash ? split_at_dash(line) : Match{};
    std::string_view word = dashed ? dashed[1] : split_entry(line, source.alphabet()).first;
    if (source.alphabet() == Alphabet::letters) word = without_marks(word);
    if (in_capitals && !is_in_capitals(word)) return source.entries.skip(SkipReason::no_word, line);
    source.entries.add(word);
  });
  if (source.detects() && source.report.words < 10 &&
      source.report.duplicates > 5 * source.entries.tally.distinct.size())
    source.fail("its lines all begin with the same few words",
                "Save the words one a line" + source.pattern_advice());
}

/// Whether each line is a spelling and then its phonemes, as in "cat K AE1 T".
bool looks_like_pronunciations(std::string_view text, const Source& source) {
  if (!source.detects() || !source.format.column.empty()) return false;
  static const Regex festival{R"((?:MNCL\n)?\("\S+" \w+ \()"};
  // The Montreal Forced Aligner puts four probabilities first.
  static const Regex phonemes{
      R"((?:(?:[\d.]++\t){4})?((?:(?:(?:[A-Za-z@{]{1,3}+|3(?=:))[:~]?\d?(?:_[BEIS])?|[a-z]?[\xC2-\xE2][^\s\d,;]{1,8}|[-.])(?: +|$))++))"};
  static const Regex arpabet{
      R"((?i)(?:A[AEHOWXY]|E[HRY]|I[HXY]|O[WY]|U[HW]|[CDHJSTZ]H|NG|[B-Z])[0-2]?(?:_.)?)"};
  const Lines lines = sample_lines(text);
  std::multiset<std::string_view> sounds;
  std::size_t letters = 0;
  const double fitting = share(lines, [&](std::string_view line) {
    const auto [word, rest] = split_entry(without_comment(line), Alphabet::any);
    const Lines tokens = split_tokens(phonemes.whole(rest.substr(0, 1000))[1]);
    letters += count_characters(word);
    sounds.insert(tokens.begin(), tokens.end());
    return !tokens.empty();
  });
  // Many short words on a line do not recur as phonemes do.
  const auto is_typical = [&sounds](std::string_view sound) {
    return count_characters(sound) == 1 || arpabet.whole(sound) || sounds.count(sound) >= 8;
  };
  return festival.at(text) ||
         (fitting >= 0.9 && letters > lines.size() && sounds.size() >= 2 * lines.size() &&
          share(sounds, is_typical) >= 0.75);
}

void read_pronunciations(std::string_view text, Source& source) {
  std::string_view below = text;
  const auto [first, rest] = split_entry(take_content_line(below), source.alphabet());
  const bool is_header =
      (names_words(classify_heading(first)) || first == "MNCL") && !has_any(rest, " ");
  read_definitions(source.format.header.value_or(is_header) ? below : text, false, source);
  source.report.layout = "a pronouncing dictionary, whose spellings are the words";
}

/// A word, its mark and its counts, as in "aback*2,2,3".
Match graphbase_entry(std::string_view line) {
  static const Regex entry{R"(([^*+ ]++)(?:([*+ ])([\d,]*+))?)"};
  return entry.whole(line);
}

bool looks_like_graphbase(std::string_view text, const Source& source) {
  static const Regex marked{R"(^[^\s*+]++[*+][\d,]++$|\A\*[\s\S]*^[^\s*+]++[*+]$)"};
  const auto fits = [](auto line) {
    return line.starts_with('*') || is_wordy(graphbase_entry(line)[1]);
  };
  return (text.starts_with('*') || source.alphabet() == Alphabet::letters) &&
         (marked.find(source.start) || (text.starts_with('*') && source.extension == ".dat")) &&
         share(first_lines(text), fits) >= 0.9;
}

void read_graphbase(std::string_view text, Source& source) {
  const bool weighed = source.format.weights;
  source.report.layout = std::string{"the Stanford GraphBase's form, whose marks and counts "} +
                         (weighed ? "give the frequencies" : "are ignored");
  if (!weighed && source.takes_options()) source.note("--weights reads them as frequencies.");
  for_each_line(text, [&](std::string_view line) {
    if (has_at(line, 0, "*+")) return;
    const Match entry = graphbase_entry(line);
    // Knuth's default weights: for the mark, and for the word's count in each of seven texts.
    double weight = entry[2] == "*" ? 100 : entry[2] == "+" ? 10 : 0;
    for (std::string_view counts = entry[3]; const double factor : {4, 2, 2, 1, 1, 1, 1}) {
      const std::string_view count = counts.substr(0, counts.find(','));
      weight += factor * read_number(count).with_point.value_or(0);
      counts.remove_prefix(std::min(count.size() + 1, counts.size()));
    }
    source.entries.add(entry ? entry[1] : line, weighed ? std::optional{weight} : std::nullopt);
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

/// Whether the lines are words in capitals, at least some of them with a definition.
bool is_lexicon(const Lines& lines, char delimiter, const Source& source) {
  const auto is_bracketed = [&](auto line) {
    return has_any(line, "[") && shape_of(line, source.alphabet()) == defined;
  };
  return source.detects() && source.format.column.empty() && delimiter != '\t' &&
         share_shaped(lines, {delimiter}, source.alphabet()) <= 0.5 &&
         share(lines, [](auto line) { return is_in_capitals(take_token(line)); }) >= 0.75 &&
         (share(lines, is_bracketed) > 0 ||
          (lines.size() > 1 && share_shaped(lines, {defined}, source.alphabet()) >= 0.5));
}

/// Lines with spaces are split into words only if they can be neither phrases nor definitions.
ListLayout layout_of_spaced(const Lines& lines, const Source& source) {
  std::vector<std::size_t> widths;
  Lines firsts;
  Lines others;
  for (const std::string_view line : lines) {
    const Lines tokens = split_tokens(without_comment(line), " \t,;");
    widths.push_back(tokens.size());
    for (const auto& token : tokens) (&token == tokens.data() ? firsts : others).push_back(token);
  }
  std::ranges::sort(widths);
  const std::size_t width = widths[widths.size() / 2];
  const bool rectangular =
      lines.size() > 1 && share(widths, [width](auto one) { return one == width; }) >= 0.9;
  if (width <= 3 && lines.size() > 3 && !rectangular)
    source.ambiguous("its lines could be phrases to skip, or several words each",
                     "--layout lines or --layout words");
  if (rectangular && width == 2) return ListLayout::table;
  // Prose repeats itself, and has English's small words. A dictionary has only its headwords in
  // order.
  const auto is_small = [small = Regex{"an?|the|of|to|or"}](auto word) {
    return small.whole(word);
  };
  const double small_words = share(others, is_small);
  const bool repeats = others.size() >= 20 && source.entries.verbatim == nullptr &&
                       4 * std::set(others.begin(), others.end()).size() < 3 * others.size();
  const bool is_prose = lines.size() > 1 && small_words >= (others.size() < 16 ? 0.26 : 0.125);
  const bool has_headwords = lines.size() >= 10 && std::ranges::is_sorted(firsts) &&
                             share(others, [&others](const auto& word) {
                               return &word != others.data() && word < (&word)[-1];
                             }) > 0.33;
  if (is_prose || (!rectangular && repeats) || has_headwords) {
    source.ambiguous("each line could be a word and its definition, or many words",
                     "--layout definitions or --layout words" + source.pattern_advice());
  }
  return rectangular && width <= TableReader::max_cells ? ListLayout::table : ListLayout::words;
}

/// Whether lines that are too long for a table are only words, and not of one width as rows are.
bool is_long_list(const Lines& lines, char delimiter, const Source& source) {
  const auto width = [delimiter](auto line) { return std::ranges::count(line, delimiter); };
  const std::string_view widest = std::ranges::max(lines, {}, width);
  const auto is_word = [](auto cell) { return is_wordy(unquoted(cell)); };
  return width(widest) >= std::ptrdiff_t{TableReader::max_cells} &&
         (lines.size() == 1 || source.format.column == "all" ||
          (std::ranges::count(lines, width(widest), width) == 1 &&
           share(split_tokens(lines.back(), {&delimiter, 1}), is_word) >= 0.75));
}

ListLayout detect(const Lines& lines, char delimiter, const Source& source) {
  const std::string& column = source.format.column;
  const auto shaped = [&](std::initializer_list<char> shapes) {
    return share_shaped(lines, shapes, source.alphabet());
  };
  if (lines.empty()) return ListLayout::lines;
  if (is_lexicon(lines, delimiter, source)) return ListLayout::definitions;
  if ((column.empty() || column == "all") &&
      is_long_list(lines, delimiter != 0 ? delimiter : ' ', source))
    return ListLayout::words;
  if (delimiter != 0 || shaped({numbered}) > (lines.size() < 4 ? 0.5 : 0.25))
    return ListLayout::table;
  if (column == "all") return ListLayout::words;
  // A paragraph of two lines may end in one word.
  const bool is_wrapped = lines.size() == 2 && split_tokens(lines[0], " ,").size() >= 3;
  if (shaped({single}) >= 0.5 && !is_wrapped) return ListLayout::lines;
  if (!column.empty()) return ListLayout::table;
  if (shaped({glossed}) > 0 && shaped({glossed, defined}) > 0.5) return ListLayout::definitions;
  return layout_of_spaced(lines, source);
}

/// Refuses text that has words all through it, of which only some are entries.
void refuse_markup(std::string_view text, const Source& source) {
  static const Regex markup{R"((?i)\s*<(?:!doctype|html|\?xml))"};
  static const Regex named_fields{R"(\w+=[^=]*[,;\s]\w+=)"};
  static const Regex sequences{R"(>.*\n[A-Za-z]+$)"};
  if (sequences.at(text))
    source.fail("this is FASTA, with a name above each sequence",
                "If each is on one line, use --pattern '^[^>].*'");
  if (markup.at(text))
    source.fail("this is HTML or XML, not a word list",
                "Download the raw file" + source.pattern_advice());
  if (source.format.column.empty() &&
      share(first_lines(text), [](auto line) { return named_fields.at(line); }) > 0.5)
    source.fail("its lines are fields such as name=value",
                "Save the words one a line" + source.pattern_advice());
}

/// Whether the text begins with words and has nothing else but "don't" and the like. It is the
/// usual list, and needs no further look.
bool is_plain_list(std::string_view text, const Source& source) {
  return source.detects() && source.format.column != "all" &&
         !has_any(text, " \t,;:=|/*+(\xE3\xEF\xE2\xC2\x0B\f") &&
         std::ranges::all_of(first_lines(text), is_wordy);
}

}  // namespace

void read_layout(std::string_view text, Source& source) {
  const auto read_column = [&source](std::string_view lines, bool may_have_heading) {
    std::string_view below = lines;
    source.refuse_columns(unquoted(take_content_line(below)));
    read_lines(may_have_heading ? without_heading(lines, source) : lines, source);
  };
  if (is_plain_list(text, source)) return read_column(without_title(text, source), true);
  if (source.detects()) refuse_markup(text, source);
  if (read_signed(text, source)) return;

  const char declared = take_declared_delimiter(text);
  const bool expects_table = source.is_spreadsheet() || source.format.layout == ListLayout::table;
  std::string body{text};
  // In CSV, a wide comma is part of a cell.
  const auto has_wide_comma = [](auto line) {
    return line.find("，") != nowhere || line.find("、") != nowhere;
  };
  const Lines top = first_lines(text);
  if (top.size() < 2 || (find_delimiter(top, false, source.alphabet()) == 0 &&
                         (!expects_table || share(top, has_wide_comma) > 0.5)))
    unify_separators(body);
  drop_headings_and_code(body, source);
  const std::size_t title = body.size() - without_title(body, source).size();
  body.replace(0, title, std::count(body.data(), body.data() + title, '\n'), '\n');
  if (title > 0 && read_signed(body, source)) return;
  const bool marked = drop_markers(body, source);
  if (drop_labels(body, source)) {
    source.refuse_columns();
    return read_words(body, has_any(body, ",;") ? ",;" : " \t", source);
  }

  const char delimiter = declared != 0
                             ? declared
                             : find_delimiter(first_lines(body), expects_table, source.alphabet());
  const Lines lines = sample_lines(body);
  const ListLayout layout =
      source.detects() ? detect(lines, delimiter, source) : source.format.layout;
  if (layout == ListLayout::table)
    return read_table(split_table(std::move(body), delimiter, source), source);
  if (layout == ListLayout::lines) return read_column(body, !marked);
  text = body;
  source.refuse_columns(unquoted(take_content_line(text)));
  if (source.format.header != true) text = body;
  if (layout == ListLayout::definitions)
    return read_definitions(text, is_lexicon(lines, delimiter, source), source);
  read_words(text, source.detects() && delimiter != 0 ? std::string_view{&delimiter, 1} : " \t,;",
             source);
}

}  // namespace ladder::lists
