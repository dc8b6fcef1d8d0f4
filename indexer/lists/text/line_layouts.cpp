#include <algorithm>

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
  if (body.annotated) source.note("Dropped the marks after some words.");
}

void add(const Body& body, std::string_view entry, const Source& source) {
  source.entries.add(body.annotated ? without_annotation(entry) : entry);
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
    if (is_plain(line)) return source.entries.add(unquoted(line));
    if (!line.ends_with('"')) line = without_comment(line);
    if (source.alphabet == Alphabet::letters)
      line = line.substr(0, line.find_last_not_of(",; \t") + 1);
    add(body, line.starts_with('"') ? splitter.split(line).front() : unquoted(line), source);
  });
}

void read_words(const Body& body, char delimiter, const Source& source) {
  describe(body, "many words a line", source);
  const std::string separators = delimiter != 0 ? std::string{delimiter} : " \t,;";
  body.for_each_line([&](std::string_view line) {
    line = without_comment(line);
    while (!line.empty()) add(body, unquoted(trim(take_token(line, separators))), source);
  });
}

void read_definitions(const Body& body, bool in_capitals, const Source& source) {
  describe(body, "a word and its definition on each line", source);
  body.for_each_line([&](std::string_view line) {
    std::string_view word = split_entry(line.substr(0, line.find('\t')), source.alphabet).first;
    if (source.alphabet == Alphabet::letters) word = without_annotation(word);
    if (in_capitals && !is_in_capitals(word)) return source.entries.skip(SkipReason::no_word, line);
    source.entries.add(word);
  });
}

std::pair<std::string_view, std::string_view> split_entry(std::string_view line,
                                                          Alphabet alphabet) {
  static const Regex wrapped{R"re((?|(.+)\(\d+\)|\("(.+)"))re"};
  static const Regex lead{R"([,;:=]|[ \t]+(?:--?|–|—|[:=]) )"};
  const char* const ends = alphabet == Alphabet::letters ? " ,;:=" : " ";
  std::string_view word =
      unquoted(trim(take_token(line, line.find('\t') == nowhere ? ends : "\t")));
  if (const Match match = wrapped.whole(word)) word = trim(match[1]);
  return {word, trim(line.substr(lead.at(line)[0].size()))};
}

bool looks_like_pronunciations(std::string_view text, const Source& source) {
  if (source.format.layout != ListLayout::detect || !source.format.column.empty()) return false;
  static const Regex festival{R"((?:MNCL\n)?\("\S+" \w+ \()"};
  // The Montreal Forced Aligner puts four probabilities first.
  static const Regex phonemes{
      R"((?:(?:[\d.]++\t){4})?((?:(?:(?:[A-Za-z@{]{1,3}+|3(?=:))[:~]?\d?(?:_[BEIS])?|[a-z]?[\xC2-\xE2][^\s\d,;]{1,8}|[-.])(?: +|$))++))"};
  static const Regex arpabet{
      R"((?i)(?:A[AEHOWXY]|E[HRY]|I[HXY]|O[WY]|U[HW]|[CDHJSTZ]H|NG|[B-Z])[0-2]?(?:_.)?)"};
  std::vector<std::string_view> sounds;
  std::size_t lines = 0;
  std::size_t letters = 0;
  const double fitting = Body{sample_of(text)}.share_of([&](std::string_view line) {
    const auto [word, after] = split_entry(without_comment(line), Alphabet::any);
    std::string_view rest = phonemes.whole(after)[1];
    if (rest.empty()) return false;
    ++lines;
    letters += count_characters(word);
    while (!rest.empty()) sounds.push_back(take_token(rest));
    return true;
  });
  // Many short words on a line do not recur as phonemes do.
  const std::size_t typical = std::ranges::count_if(sounds, [&](std::string_view sound) {
    return count_characters(sound) == 1 || arpabet.whole(sound) ||
           std::ranges::count(sounds, sound) >= 8;
  });
  return festival.at(text) || (fitting >= 0.9 && letters > lines && sounds.size() >= 2 * lines &&
                               4 * typical >= 3 * sounds.size());
}

void read_pronunciations(std::string_view text, const Source& source) {
  source.report.layout = "a pronouncing dictionary, whose spellings are the words";
  std::string_view below = text;
  const auto [first, rest] = split_entry(take_content_line(below), source.alphabet);
  const bool is_header =
      (names_words(classify_heading(first)) || first == "MNCL") && rest.find(' ') == nowhere;
  Body{source.format.header.value_or(is_header) ? below : text}.for_each_line(
      [&](std::string_view line) { source.entries.add(split_entry(line, source.alphabet).first); });
}

bool looks_like_graphbase(std::string_view text, const Source& source) {
  static const Regex counted{R"(^[^\s*+]++[*+][\d,]++$)"};
  static const Regex commented{R"(^\*[\s\S]*^[^\s*+]++[*+][\d,]*+$)"};
  text = sample_of(text);
  const bool is_signed = (counted.find(text) && source.alphabet == Alphabet::letters) ||
                         commented.find(text) ||
                         (text.starts_with('*') && source.extension == ".dat");
  const auto fits = [](std::string_view line) {
    return line.starts_with('*') || is_wordy(graphbase_entry(line)[1]);
  };
  return is_signed && Body{text}.share_of(fits) >= 0.9;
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
