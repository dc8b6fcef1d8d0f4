#include "indexer/lists/source.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "common/text/regex.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/text/shapes.hpp"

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
/// the setting that has the most different ones. Empty unless that finds words that are new.
std::string Source::pattern_advice() const {
  static const Regex word{
      R"((?x) (?: [A-Za-z] | (?!×|[\xE2\xE3]\x80)[\xC3-\xF4][\x80-\xBF]*+ | (?<=\w)['-](?=\w) )++
    (?= ( [^\s\d][\x80-\xBF]*+ )? ))"};
  static const Regex up_to_number{R"([^\d\n]{1,16}(?=\d))"};
  std::map<std::string, std::set<std::string_view>> words{{}};
  std::map<std::string, std::map<std::string, std::size_t>> numbers;
  for_each_line(start, [&](std::string_view line) {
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
  const auto& known = entries.tally.distinct;
  if (found.size() < 2 || 2 * found.size() <= 3 * known.size() || !takes_options()) return {};
  for (const auto& [between, count] : numbers[pattern]) {
    if (10 * count > 8 * found.size()) pattern += "(?:" + between + R"(([\d.]+))?)";
  }
  for (const std::string& read : known) found.erase(read);
  return ", or use --pattern '" + pattern + "', which finds words such as " + quote(*found.begin());
}

void Source::ambiguous(const std::string& fact, const std::string& option) const {
  if (takes_options()) fail(fact, "Choose with " + option);
  fail(fact, report.role == ListReport::Role::frequencies
                 ? R"(Give --frequencies a table with the headings "word" and "count")"
                 : R"(Save it with one word a line, or as a table with the heading "word")");
}

void Source::refuse_columns(std::string_view heading) const {
  const auto refuse = [this](const std::string& column, const std::string& option) {
    throw MissingColumn{
        message("there is no column " + quote(column), "Leave out " + option + ", or set --layout"),
        option == "--column", false};
  };
  const std::string& words = format.column;
  const std::string& numbers = format.frequency_column;
  if (!words.empty() && words != "1" && words != "all" && !names_heading(words, heading))
    refuse(words, "--column");
  if (!numbers.empty() && numbers != "none") refuse(numbers, "--frequency-column");
}

void Source::refuse_losses() const {
  const Collector::Tally& tally = entries.tally;
  if (tally.entries == 0 &&
      (entries.verbatim != nullptr || report.role == ListReport::Role::exclude))
    return;
  const bool told = format.layout != ListLayout::detect || !format.pattern.empty();
  // A table's cells are whole entries, and those from a corpus have much that is no word.
  const bool lossy = !told && (2 * tally.lost > tally.entries ||
                               (!is_table && tally.lost > 2 && 10 * tally.lost >= tally.entries));
  const bool is_empty = tally.distinct.empty();
  if (!lossy && !is_empty) return;
  std::string remedy = "Save it with one word a line";
  if (takes_options() && tally.lost + tally.numbers > 0) {
    remedy = !is_table && 2 * tally.lists > tally.lost
                 ? "Split those lines with --layout words"
                 : "Admit digits and punctuation with --alphabet any";
    if (!is_empty)
      remedy += std::string{", or skip them with --layout "} + (is_table ? "table" : "lines");
  }
  const std::string fact = report.skipped.empty() ? ""
                                                  : ": " + describe_most_skipped(report) + ", of " +
                                                        with_commas(tally.entries) + " entries";
  throw Error{ErrorCode::bad_list, report.name + (is_empty ? " has no words" : "") + fact + ". " +
                                       remedy + pattern_advice() + "."};
}

}  // namespace ladder::lists
