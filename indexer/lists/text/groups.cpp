#include <algorithm>
#include <map>

#include "common/text/regex.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/headings.hpp"
#include "indexer/lists/text/text.hpp"

namespace ladder::lists {
namespace {

/// "Week " for "Week 12" or "Week 1: Animals". Empty unless the line is a few words and a number.
std::string heading_stem(std::string_view line) {
  static const Regex heading{
      R"((?x) (?=.*\d) (?= [\d\ -]*+ [A-Za-z\x80-\xFF][\w'\x80-\xFF]*+ (?:[\ -]|$) )
    (?| ([^\d,\t]++\d++) [\ :.-]*+ (?: \( | (?=.*[a-z])(?=.*[A-Z]) ) [^,\t]* | ([^,\t]+) ))"};
  std::string stem{line.size() > 40 || line.find(' ') == nowhere ? "" : heading.whole(line)[1]};
  std::erase_if(stem, is_digit);
  return stem;
}

/// A line's label, if it has one, and the words after it. Where commas part those, a phrase stays
/// whole.
struct LabelledLine {
  std::string_view label;
  std::vector<std::string_view> words;
  bool names_group = false;  ///< The label is a letter, has a number or says "words".
  bool is_run = false;       ///< The words are no prose, and no cells of a row.

  explicit LabelledLine(std::string_view line) {
    static const Regex labelled{R"(([^:=\t,;]*?)([:=\t]| - ))"};
    const Match match = labelled.at(line = without_comment(line));
    label = trim(match[1]);
    line = trim(line.substr(match[0].size()));
    const bool by_commas = line.find_first_of(",;") != nowhere;
    for (std::string_view rest = line; !rest.empty();)
      words.push_back(unquoted(trim(take_token(rest, by_commas ? ",;" : " \t"))));
    names_group = label.size() == 1 || std::ranges::any_of(label, is_digit) ||
                  classify_heading(label) == Heading::word;
    const std::size_t wordy = std::ranges::count_if(words, is_wordy);
    is_run = !label.empty() && line.find('\t') == nowhere && wordy > 0 &&
             4 * wordy >= 3 * words.size() && (by_commas || wordy != 2) &&
             (names_group || (match[2] != "\t" && (by_commas || words.size() == 1)));
  }
};

}  // namespace

std::optional<std::string> without_group_headings(std::string_view text, const Source& source) {
  const std::vector<std::string_view> lines = Body{sample_of(text)}.lines();
  std::map<std::string, std::size_t> stems;
  for (const std::string_view line : lines) ++stems[heading_stem(line)];
  const std::size_t candidates = lines.size() - stems[""];
  const auto common = std::find_if(++stems.begin(), stems.end(), [&](const auto& stem) {
    return stem.second > 1 && stem.second + 1 >= candidates;  // The other may be a title.
  });
  if (common == stems.end() || 2 * common->second > lines.size()) return std::nullopt;
  source.note("Left out the headings that are " + quote(trim(common->first)) + " and a number.");
  std::string kept;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (heading_stem(trim(line)) != common->first) kept.append(line) += '\n';
  }
  return kept;
}

std::optional<std::string> unfold_numbered_columns(std::string_view text, const Source& source) {
  static const Regex entry{R"((?x) (?=\S) ( (?: [(\[]?(\d{1,9}) )? .*? ) [,;\ \t]*
    (?: [\ \t] (?= (?: \d++[.)]\)? | [(\[]\d++[)\]] ) [\ \tA-Za-z\x80-\xFF] ) | $ ))"};
  const auto is_folded = [](std::string_view line) {
    std::size_t words = 0;
    entry.for_each(without_marker(line) == line ? "" : line, [&words](const Match& match) {
      words += match.has(2) && is_wordy(without_marker(match[1])) ? 1 : 0;
    });
    return words > 1;
  };
  if (Body{sample_of(text)}.share_of(is_folded) < 0.5) return std::nullopt;
  std::map<double, std::string> entries;
  double number = 0;  // An entry without one stays after the entry before it.
  Body{text}.for_each_line([&](std::string_view line) {
    entry.for_each(without_comment(line), [&](const Match& match) {
      number = read_number(match[2]).with_point.value_or(number);
      entries[number].append(match[1]) += '\n';
    });
  });
  source.note("Read several numbered entries from each line, in the order of their numbers.");
  std::string unfolded;
  for (const auto& numbered : entries) unfolded += numbered.second;
  return unfolded;
}

bool read_labelled_words(const Body& body, const Source& source) {
  const bool detecting = source.format.layout == ListLayout::detect;
  if (!detecting && source.format.layout != ListLayout::words) return false;
  if (!source.format.column.empty() || source.alphabet != Alphabet::letters) return false;
  const auto share = [sample = Body{sample_of(body.text), body.marked}](const auto& test) {
    return sample.share_of([&test](std::string_view text) {
      const LabelledLine line{text};
      return line.is_run && test(line);
    });
  };
  const double runs = share([](auto&) { return true; });
  if (runs < 0.5 || 2 * share([](auto& line) { return line.words.size() > 1; }) < runs)
    return false;
  if (share([](auto& line) { return line.names_group; }) < runs) {
    if (runs < 0.75) return false;
    if (detecting)
      source.ambiguous("each line could be a word and its meanings, or a label and many words",
                       "--layout definitions or --layout words");
  }
  source.refuse_columns();
  source.report.layout = "many words a line, after a label that is left out";
  body.for_each_line([&](std::string_view line) {
    for (const LabelledLine split{line}; const std::string_view word : split.words)
      source.entries.add(word);
  });
  return true;
}

}  // namespace ladder::lists
