// The one check on every reading: did much of the file give no words? If so, what would mend it?

#include <algorithm>
#include <map>
#include <set>

#include "common/text/regex.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/source.hpp"
#include "indexer/lists/text/census.hpp"

namespace ladder::lists {
namespace {

/// A pattern for `text` and its like, with any digits and spacing. It is safe in single quotes.
std::string pattern_like(std::string_view text) {
  static const Regex special{R"((\d+)|([ \t]+)|(')|[][\\^$.|?*+(){}])"};
  std::string pattern{text};
  special.replace(pattern, [](const Match& match) -> std::string {
    if (match.has(3)) return R"(\x27)";
    return match.has(1) ? R"(\d+)" : match.has(2) ? R"(\h*)" : '\\' + std::string{match[0]};
  });
  return printable(pattern);
}

struct Suggestion {
  std::string pattern;
  std::set<std::string_view> words;  ///< What it finds near the start of the text.
};

/// Groups the words near the start of the text by what stands on either side of them, and describes
/// the setting that has the most different ones.
Suggestion suggest_pattern(std::string_view text) {
  static const Regex word{R"([A-Za-z\x80-\xFF]++(?:['-][A-Za-z\x80-\xFF]++)*+)"};
  static const Regex up_to_number{R"([^\d\n]{1,16}(?=\d))"};
  std::map<std::string, std::set<std::string_view>> words;
  std::map<std::string, std::map<std::string, std::size_t>> numbers;
  Body{text.substr(0, std::size_t{1} << 15)}.for_each_line([&](std::string_view line) {
    std::string_view previous = line.substr(0, 0);
    word.for_each(line, [&](const Match& match) {
      const std::string_view rest{match[0].end(), line.end()};
      const std::string_view between{previous.end(), match[0].begin()};
      std::string pattern = previous.empty() ? R"(^\h*)" : R"(\b)" + pattern_like(previous);
      pattern += between == " " ? " " : pattern_like(between);
      pattern += rest.empty() || is_blank(rest[0]) || is_digit(rest[0])
                     ? R"((\S+))"
                     : "([^" + pattern_like(rest.substr(0, 1)) + R"(\n]+))";
      const Match number = up_to_number.at(rest);
      if (words[pattern].insert(match[0]).second && number)
        ++numbers[pattern][pattern_like(number[0])];
      previous = match[0];
    });
  });
  if (words.empty()) return {};
  const auto& [best, found] =
      *std::ranges::max_element(words, {}, [](auto& one) { return one.second.size(); });
  for (const auto& [between, count] : numbers[best]) {
    if (2 * count > found.size()) return {best + "(?:" + between + R"(([\d.]+))?)", found};
  }
  return {best, found};
}

}  // namespace

std::string pattern_advice(std::string_view text, const Source& source) {
  const auto& known = source.entries.tally.distinct;
  const auto [pattern, words] = suggest_pattern(text);
  const auto fresh = std::ranges::find_if(words, [&](auto word) { return !known.contains(word); });
  if (words.size() <= std::max<std::size_t>(known.size() + known.size() / 2, 1) ||
      !source.takes_options())
    return {};
  return ", or use --pattern '" + pattern + "', which finds words such as " + quote(*fresh);
}

std::string find_doubt(std::string_view text, const Source& source) {
  const Collector::Tally& tally = source.entries.tally;
  const std::size_t distinct = tally.distinct.size();
  const bool told = source.format.layout != ListLayout::detect || !source.format.pattern.empty();
  const std::size_t lines =
      distinct < Collector::most_distinct ? std::ranges::count(text, '\n') : 0;
  const bool is_handful = lines > 0 && (3 * distinct <= tally.entries || 50 * distinct <= lines);
  const bool drops_much = 2 * tally.not_words > tally.entries ||
                          (!told && tally.odd > 2 && 10 * tally.odd >= tally.entries);
  if (distinct > 0 && !drops_much && !is_handful) return {};

  const bool is_partial = drops_much && 2 * tally.not_words <= tally.entries && lines == 0;
  const std::string advice = is_partial ? "" : pattern_advice(text, source);
  std::string fact =
      distinct == 0 ? " has no words"
                    : ": its " + counted(lines, "line") + " gave only " + counted(distinct, "word");
  if (drops_much) {
    const auto amiss = [](const Skipped& kind) {
      return kind.reason < SkipReason::capitalized ? kind.count : 0;
    };
    const Skipped& most = *std::ranges::max_element(source.report.skipped, {}, amiss);
    fact = (distinct == 0 ? fact : "") + ": skipped " + with_commas(tally.not_words) + " of its " +
           with_commas(tally.entries) + " entries, most of them " +
           std::string{describe(most.reason)} + ", such as " + most.examples.front();
  } else if (distinct > 0 && advice.empty()) {
    return {};  // The file has no more to give.
  }
  std::string remedy = "Give a list with one word a line";
  if (drops_much && source.takes_options()) {
    const bool splits =
        2 * tally.splittable > tally.not_words && source.format.layout != ListLayout::words;
    if (source.alphabet == Alphabet::letters)
      remedy = "Admit digits and punctuation with --alphabet any";
    if (splits) remedy = "Split them with --layout words";
  }
  return source.report.name + fact + ". " + remedy + advice + ".";
}

}  // namespace ladder::lists
