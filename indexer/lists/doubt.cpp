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

}  // namespace

/// Groups the words near the start of the text by what stands on either side of them, and describes
/// the setting that has the most different ones.
std::string pattern_advice(std::string_view text, const Source& source) {
  static const Regex word{
      R"((?x) (?: [A-Za-z] | (?!×|[\xE2\xE3]\x80)[\xC3-\xF4][\x80-\xBF]*+ | (?<=\w)['-](?=\w) )++
    (?= ( [^\s\d][\x80-\xBF]*+ )? ))"};
  static const Regex up_to_number{R"([^\d\n]{1,16}(?=\d))"};
  std::map<std::string, std::set<std::string_view>> words{{}};
  std::map<std::string, std::map<std::string, std::size_t>> numbers;
  Body{text.substr(0, std::size_t{1} << 15)}.for_each_line([&](std::string_view line) {
    std::string_view previous = line.substr(0, 0);
    word.for_each(line, [&](const Match& match) {
      const std::string_view between{previous.end(), match[0].begin()};
      std::string pattern = previous.empty() ? R"(^\h*)" : R"(\b)" + pattern_like(previous);
      pattern += between == " " ? " " : pattern_like(between);
      pattern += match[1].empty() ? R"((\S+))" : "([^" + pattern_like(match[1]) + R"(\n]+))";
      const Match number = up_to_number.at({match[0].end(), line.end()});
      if (words[pattern].insert(match[0]).second && number)
        ++numbers[pattern][pattern_like(number[0])];
      previous = match[0];
    });
  });
  auto [pattern, found] = std::pair<std::string, std::set<std::string_view>>{
      *std::ranges::max_element(words, {}, [](auto& setting) { return setting.second.size(); })};
  const auto& known = source.entries.tally.distinct;
  if (found.size() < 2 || 2 * found.size() <= 3 * known.size() || !source.takes_options())
    return {};
  for (const auto& [between, count] : numbers[pattern]) {
    if (10 * count > 8 * found.size()) pattern += "(?:" + between + R"(([\d.]+))?)";
  }
  for (const std::string& read : known) found.erase(read);
  return ", or use --pattern '" + pattern + "', which finds words such as " + quote(*found.begin());
}

std::string find_doubt(std::string_view text, const Source& source) {
  const Collector::Tally& tally = source.entries.tally;
  const std::size_t words = tally.distinct.size();
  const bool few = words < Collector::most_distinct;
  const bool told = source.format.layout != ListLayout::detect || !source.format.pattern.empty();
  const bool drops_most = 2 * tally.not_words > tally.entries;
  const std::string name = source.report.name + (words == 0 ? " has no words" : "");
  std::string remedy = "Give a list with one word a line";

  if (drops_most || (!told && tally.odd > 2 && 10 * tally.odd >= tally.entries)) {
    const bool splits =
        2 * tally.splittable > tally.not_words && source.format.layout != ListLayout::words;
    if (source.takes_options() && (splits || source.entries.verbatim == nullptr))
      remedy = splits ? "Split them with --layout words"
                      : "Admit digits and punctuation with --alphabet any";
    return name + ": " + describe_most_skipped(source.report) + ", of " +
           with_commas(tally.entries) + " entries. " + remedy +
           (few || drops_most ? pattern_advice(text, source) : "") + ".";
  }
  if (words == 0 && source.entries.verbatim != nullptr && Body{sample_of(text)}.lines().empty())
    return {};
  if (words == 0) return name + ". " + remedy + pattern_advice(text, source) + ".";

  const std::size_t lines = few ? std::ranges::count(text, '\n') : 0;
  const bool is_handful = few && (3 * words <= tally.entries || 50 * words <= lines);
  const std::string advice = is_handful ? pattern_advice(text, source) : "";
  if (advice.empty()) return {};  // The file has no more to give.
  return name + ": its " + counted(lines, "line") + " gave only " + counted(words, "word") + ". " +
         remedy + advice + ".";
}

}  // namespace ladder::lists
