#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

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
      R"((?=.* )(?=.*\d)(?|([^\d,\t]++\d++)[ :.-]*+(?:\(|(?=.*[a-z])(?=.*[A-Z]))[^,\t]*|([^,\t]+)))"};
  constexpr std::size_t longest = 40;
  if (line.size() > longest || line.find(' ') == nowhere) return {};
  std::string stem{heading.whole(line)[1]};
  std::erase_if(stem, is_digit);
  std::string_view rest = stem;
  return is_wordy(take_token(rest, " -")) ? stem : std::string{};
}

/// Visits the entries of a line, each of which runs up to the next number such as "4.".
void for_each_numbered(std::string_view line, const std::function<void(std::string_view)>& visit) {
  static const Regex entry{
      R"((\S.*?)[,; \t]*(?:[ \t](?=(?:\d++[.)]\)?|[(\[]\d++[)\]])[ \tA-Za-z\x80-\xFF])|$))"};
  entry.for_each(line, [&](const Match& match) { visit(match[1]); });
}

bool has_numbered_columns(std::string_view line) {
  std::size_t words = 0;
  if (without_marker(line) == line) return false;
  for_each_numbered(line, [&](std::string_view entry) {
    words += without_marker(entry) != entry && is_wordy(without_marker(entry)) ? 1 : 0;
  });
  return words > 1;
}

struct LabelledLine {
  std::string_view label;  ///< Empty if there is none.
  std::string_view words;
  bool tabbed = false;

  [[nodiscard]] bool has_commas() const { return words.find_first_of(",;") != nowhere; }

  /// Where commas part the words, a phrase stays whole.
  std::string_view take_word(bool by_commas) {
    return unquoted(trim(take_token(words, by_commas ? ",;" : " \t")));
  }

  /// Whether the label is a letter, has a number or says "words", and so is no entry itself.
  [[nodiscard]] bool names_group() const {
    return label.size() == 1 || std::ranges::any_of(label, is_digit) ||
           classify_heading(label) == Heading::word;
  }
};

LabelledLine split_label(std::string_view line) {
  line = without_comment(line);
  const std::size_t end = std::min(line.find_first_of(":=\t,;"), line.find(" - "));
  if (end == nowhere || has_at(line, end, ",;")) return {{}, line};
  const std::size_t start = end + (line[end] == ' ' ? 2 : 1);
  return {trim(line.substr(0, end)), trim(line.substr(start)), line[end] == '\t'};
}

/// The number of words after the label; 0 if they may as well be prose, or cells of a row.
std::size_t run_length(LabelledLine line) {
  const bool by_commas = line.has_commas();
  if (line.label.empty() || line.words.find('\t') != nowhere) return 0;
  if ((line.tabbed || (!by_commas && line.words.find(' ') != nowhere)) && !line.names_group()) {
    return 0;
  }
  std::size_t words = 0;
  std::size_t others = 0;
  while (!line.words.empty()) ++(is_wordy(line.take_word(by_commas)) ? words : others);
  return words >= 3 * others && (by_commas || words != 2) ? words : 0;
}

}  // namespace

std::optional<std::string> without_group_headings(std::string_view text, const Source& source) {
  std::map<std::string, std::size_t> stems;
  std::size_t lines = 0;
  std::size_t candidates = 0;
  Body{sample_of(text)}.for_each_line([&](std::string_view line) {
    ++lines;
    if (const std::string stem = heading_stem(line); !stem.empty()) {
      ++stems[stem];
      ++candidates;
    }
  });
  const auto common = std::find_if(stems.begin(), stems.end(), [&](const auto& stem) {
    return stem.second > 1 && stem.second + 1 >= candidates;  // The other may be a title.
  });
  if (common == stems.end() || 2 * common->second > lines) return std::nullopt;

  std::string kept;
  std::size_t headings = 0;
  std::string example;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (heading_stem(trim(line)) != common->first) {
      kept.append(line) += '\n';
    } else if (headings++ == 0) {
      example = quote(trim(line));
    }
  }
  source.note("Left out " + counted(headings, "heading") + ", such as " + example + ".");
  return kept;
}

std::optional<std::string> unfold_numbered_columns(std::string_view text, const Source& source) {
  if (Body{sample_of(text)}.share_of(has_numbered_columns) < 0.5) return std::nullopt;
  std::vector<std::pair<std::uint32_t, std::string_view>> entries;
  std::uint32_t number = 0;  // An entry without one stays after the entry before it.
  Body{text}.for_each_line([&](std::string_view line) {
    for_each_numbered(without_comment(line), [&](std::string_view entry) {
      std::from_chars(entry.begin() + (has_at(entry, 0, "([") ? 1 : 0), entry.end(), number);
      entries.emplace_back(number, entry);
    });
  });
  std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.first; });
  std::string unfolded;
  for (const auto& entry : entries) unfolded.append(entry.second) += '\n';
  source.note("Read several numbered entries from each line, in the order of their numbers.");
  return unfolded;
}

bool read_labelled_words(const Body& body, const Source& source) {
  const ListLayout given = source.format.layout;
  if (given != ListLayout::detect && given != ListLayout::words) return false;
  if (!source.format.column.empty() || source.alphabet != Alphabet::letters) return false;
  std::size_t lines = 0;
  std::size_t runs = 0;
  std::size_t long_runs = 0;
  std::size_t groups = 0;
  Body{sample_of(body.text), body.marked}.for_each_line([&](std::string_view whole) {
    const LabelledLine line = split_label(whole);
    const std::size_t words = run_length(line);
    ++lines;
    runs += words > 0 ? 1 : 0;
    long_runs += words > 1 ? 1 : 0;
    groups += words > 0 && line.names_group() ? 1 : 0;
  });
  const bool are_groups = groups == runs && 2 * runs >= lines;
  if (long_runs == 0 || 2 * long_runs < runs || !(are_groups || 4 * runs >= 3 * lines))
    return false;
  if (!are_groups && given == ListLayout::detect) {
    source.ambiguous("each line could be a word and its meanings, or a label and many words",
                     "--layout definitions or --layout words");
  }
  source.refuse_columns();
  source.report.layout = "many words a line, after a label that is left out";
  body.for_each_line([&](std::string_view whole) {
    LabelledLine line = split_label(whole);
    const bool by_commas = line.has_commas();
    while (!line.words.empty()) source.entries.add(line.take_word(by_commas));
  });
  return true;
}

}  // namespace ladder::lists
