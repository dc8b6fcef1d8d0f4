#include "indexer/lists/text/groups.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/headings.hpp"

namespace ladder::lists {
namespace {

bool has_digit(std::string_view text) { return std::any_of(text.begin(), text.end(), is_digit); }

/// "Week 1" for "Week 1: Animals" or "Week 1 (short a)".
std::string_view without_subtitle(std::string_view line) {
  const std::size_t number_end =
      line.find_first_not_of("0123456789", line.find_first_of("0123456789"));
  const std::size_t start = line.find_first_not_of(" :.-", number_end);
  if (start == nowhere || is_digit(line.front())) return line;
  const std::string_view subtitle = line.substr(start);
  const bool titled = has_capital(subtitle) && !is_in_capitals(subtitle);
  return titled || subtitle.starts_with('(') ? line.substr(0, number_end) : line;
}

/// "Week " for "Week 12". Empty unless the line is a few words and a number.
std::string heading_stem(std::string_view line) {
  constexpr std::size_t longest = 40;
  if (line.size() > longest || !has_digit(line) || line.find(' ') == nowhere) return {};
  if (line.find_first_of(",\t") != nowhere) return {};
  line = without_subtitle(line);
  std::string stem;
  std::remove_copy_if(line.begin(), line.end(), std::back_inserter(stem), is_digit);
  std::string_view rest = stem;
  return is_wordy(take_token(rest, " -")) ? stem : std::string{};
}

/// Removes the first entry of a trimmed line, up to the next number such as "4.", and returns it.
std::string_view take_numbered_entry(std::string_view& line) {
  std::size_t end = std::min<std::size_t>(1, line.size());
  for (; end < line.size(); ++end) {
    const std::string_view rest = line.substr(end);
    const bool at_number = is_blank(line[end - 1]) && has_at(rest, 0, "0123456789([");
    if (at_number && without_marker(rest).size() < rest.size()) break;
  }
  const std::string_view entry = line.substr(0, end);
  line.remove_prefix(end);
  return entry.substr(0, entry.find_last_not_of(",; \t") + 1);
}

bool has_numbered_columns(std::string_view text) {
  std::size_t lines = 0;
  std::size_t folded = 0;
  Body{text}.for_each_line([&](std::string_view line) {
    const bool numbered = without_marker(line).size() < line.size();
    std::size_t words = 0;
    while (numbered && !line.empty()) {
      const std::string_view entry = take_numbered_entry(line);
      const std::string_view word = without_marker(entry);
      words += word.size() < entry.size() && is_wordy(word) ? 1 : 0;
    }
    ++lines;
    folded += words > 1 ? 1 : 0;
  });
  return folded > 0 && 2 * folded >= lines;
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
    return label.size() == 1 || has_digit(label) || classify_heading(label) == Heading::word;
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
  if (!has_numbered_columns(sample_of(text))) return std::nullopt;
  std::vector<std::pair<std::uint32_t, std::string_view>> entries;
  std::uint32_t number = 0;  // An entry without one stays after the entry before it.
  Body{text}.for_each_line([&](std::string_view line) {
    for (line = without_comment(line); !line.empty();) {
      const std::string_view entry = take_numbered_entry(line);
      std::from_chars(entry.begin() + (has_at(entry, 0, "([") ? 1 : 0), entry.end(), number);
      entries.emplace_back(number, entry);
    }
  });
  std::stable_sort(entries.begin(), entries.end(),
                   [](const auto& one, const auto& other) { return one.first < other.first; });
  std::string unfolded;
  for (const auto& entry : entries) unfolded.append(entry.second) += '\n';
  source.note("Read several numbered entries from each line, in the order of their numbers.");
  return unfolded;
}

Labels find_labels(const Body& body) {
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
  if (long_runs == 0 || 2 * long_runs < runs) return Labels::none;
  if (groups == runs && 2 * runs >= lines) return Labels::groups;
  return 4 * runs >= 3 * lines ? Labels::doubtful : Labels::none;
}

void read_labelled_words(const Body& body, const Source& source) {
  source.report.layout = "many words a line, after a label that is left out";
  body.for_each_line([&](std::string_view whole) {
    LabelledLine line = split_label(whole);
    const bool by_commas = line.has_commas();
    while (!line.words.empty()) source.entries.add(line.take_word(by_commas));
  });
}

}  // namespace ladder::lists
