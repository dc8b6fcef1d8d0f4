#include <algorithm>
#include <set>

#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/headings.hpp"
#include "indexer/lists/table/table.hpp"
#include "indexer/lists/text/text.hpp"

namespace ladder::lists {
namespace {

void describe(const Body& body, const std::string& layout, const Source& source) {
  source.report.layout = body.marked ? layout + ", after a number or a bullet" : layout;
  if (body.annotated) source.report.layout += ", without the marks after some";
}

/// Whether a line is an entry as it stands, as almost every line of a plain list is.
bool is_bare(std::string_view line) {
  return !line.empty() && static_cast<unsigned char>(line.back()) >= 'A' &&
         (line.back() & 0x80) == 0 &&
         std::ranges::all_of(line, [](unsigned char byte) { return byte > ' '; });
}

/// A word, its mark and its counts.
Match graphbase_entry(std::string_view line) {
  static const Regex entry{R"(([^*+ ]++)(?:([*+ ])([\d,]*+))?)"};
  return entry.whole(line);
}

/// Knuth's default weights: for the mark, and for the word's count in each of seven texts.
double graphbase_weight(const Match& entry) {
  double weight = entry[2] == "*" ? 100 : entry[2] == "+" ? 10 : 0;
  std::string_view counts = entry[3];
  for (const double factor : {4, 2, 2, 1, 1, 1, 1}) {
    const std::string_view count = counts.substr(0, counts.find(','));
    weight += factor * read_number(count).with_point.value_or(0);
    counts.remove_prefix(std::min(count.size() + 1, counts.size()));
  }
  return weight;
}

}  // namespace

void read_lines(Body body, const Source& source) {
  describe(body, "one word a line", source);
  if (!body.marked) body.text = without_heading(body.text, source);
  CellSplitter splitter{'\n'};
  body.for_each_line([&](std::string_view line) {
    if (!is_bare(line)) {
      if (!line.ends_with('"')) line = without_comment(line);
      if (body.annotated) line = without_annotation(line);
      if (source.alphabet == Alphabet::letters)
        line = line.substr(0, line.find_last_not_of(",; \t") + 1);
      line = line.starts_with('"') ? splitter.split(line).front() : unquoted(line);
    }
    source.entries.add(body.annotated ? without_annotation(line) : line);
  });
}

void read_words(const Body& body, char delimiter, const Source& source) {
  describe(body, "many words a line", source);
  const std::string separators = delimiter != 0 ? std::string{delimiter} : " \t,;";
  bool header = source.format.header.value_or(false);
  body.for_each_line([&](std::string_view line) {
    if (std::exchange(header, false)) return;
    for (line = without_comment(line); !line.empty();) {
      const std::string_view entry = unquoted(trim(take_token(line, separators)));
      source.entries.add(body.annotated ? without_annotation(entry) : entry);
    }
  });
}

void read_definitions(const Body& body, bool in_capitals, const Source& source) {
  describe(body, "a word and its definition on each line", source);
  bool header = source.format.header.value_or(false);
  body.for_each_line([&](std::string_view line) {
    if (std::exchange(header, false)) return;
    std::string_view word = split_entry(line.substr(0, line.find('\t')), source.alphabet).first;
    // Lexicons mark the words that are new, or that only one of them has.
    if (source.alphabet == Alphabet::letters)
      word = word.substr(0, word.find_last_not_of("#$+*") + 1);
    if (in_capitals && !is_in_capitals(word)) return source.entries.skip(SkipReason::no_word, line);
    source.entries.add(word);
  });
}

std::pair<std::string_view, std::string_view> split_entry(std::string_view line,
                                                          Alphabet alphabet) {
  static const Regex numbered{R"((.+)\(\d+\))"};
  static const Regex lead{R"([,;:=]|[ \t]+(?:--?|–|—|[:=]) )"};
  const bool tabbed = line.find('\t') != nowhere;
  std::string_view word = unquoted(trim(take_token(line, tabbed                          ? "\t"
                                                         : alphabet == Alphabet::letters ? " ,;:="
                                                                                         : " ")));
  if (const Match match = word.ends_with(')') ? numbered.whole(word) : Match{})
    word = trim(match[1]);
  return {word, trim(line.substr(lead.at(line)[0].size()))};
}

bool looks_like_pronunciations(std::string_view text) {
  static const Regex phonemes{
      R"((?:(?:[A-Za-z@]{1,4}+[:~]?\d?(?:_[BEIS])?|[^\s\d,;]{0,3}[\x80-\xFF][^\s\d,;]{0,8}|[-.])(?: +|$))++)"};
  static const Regex arpabet{
      R"((?i)(?:A[AEHOWXY]|E[HRY]|I[HXY]|O[WY]|U[HW]|[CDHJSTZ]H|NG|[BDFGKLMNPRSTVWYZ])[0-2]?)"};
  std::set<std::string_view> distinct;
  std::size_t tokens = 0;
  std::size_t typical = 0;  // One letter, or of the ARPAbet.
  std::size_t lines = 0;
  const auto fits = [&](std::string_view line) {
    std::string_view sounds = split_entry(without_comment(line), Alphabet::any).second;
    if (!phonemes.whole(sounds)) return false;
    for (++lines; !sounds.empty(); ++tokens) {
      const std::string_view sound = take_token(sounds);
      distinct.insert(sound);
      typical += count_characters(sound) == 1 || arpabet.whole(sound) ? 1 : 0;
    }
    return true;
  };
  const Body sample{sample_of(text)};
  if (sample.share_of(fits) < 0.9 || tokens < 2 * lines) return false;
  // Many short words on a line do not recur as phonemes do.
  return 4 * typical >= 3 * tokens || (distinct.size() < 150 && 5 * distinct.size() <= tokens);
}

void read_pronunciations(std::string_view text, const Source& source) {
  source.report.layout = "a pronouncing dictionary, whose spellings are the words";
  std::string_view below = text;
  const auto [first, rest] = split_entry(take_content_line(below), source.alphabet);
  const bool is_header = names_words(classify_heading(first)) && rest.find(' ') == nowhere;
  Body{source.format.header.value_or(is_header) ? below : text}.for_each_line(
      [&](std::string_view line) { source.entries.add(split_entry(line, source.alphabet).first); });
}

bool looks_like_graphbase(std::string_view text, const Source& source) {
  const Body sample{sample_of(text)};
  if (sample.text.find_first_of("*+") == nowhere) return false;
  std::size_t comments = 0;
  std::size_t entries = 0;
  std::size_t marked = 0;
  std::size_t counted = 0;
  const double fitting = sample.share_of([&](std::string_view line) {
    const Match entry = graphbase_entry(line);
    const bool has_mark = has_at(entry[2], 0, "*+");
    comments += line.starts_with('*') ? 1 : 0;
    entries += is_wordy(entry[1]) ? 1 : 0;
    marked += has_mark ? 1 : 0;
    counted += has_mark && !entry[3].empty() ? 1 : 0;
    return line.starts_with('*') || is_wordy(entry[1]);
  });
  if (entries == 0 || fitting < 0.9) return false;
  if (comments > 0 && (marked > 0 || source.extension == ".dat")) return true;
  return source.alphabet == Alphabet::letters && counted > 0;
}

void read_graphbase(std::string_view text, const Source& source) {
  const bool weighed = source.format.weights;
  source.report.layout = std::string{"the Stanford GraphBase's form, whose marks and counts "} +
                         (weighed ? "give the frequencies" : "are ignored");
  if (!weighed && source.takes_options()) source.note("--weights reads them as frequencies.");
  Body{text}.for_each_line([&](std::string_view line) {
    if (has_at(line, 0, "*+")) return;
    const Match entry = graphbase_entry(line);
    source.entries.add(entry ? entry[1] : line,
                       weighed ? std::optional{graphbase_weight(entry)} : std::nullopt);
  });
}

}  // namespace ladder::lists
