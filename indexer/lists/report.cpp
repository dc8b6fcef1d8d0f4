// The names of layouts and reasons, and a ListReport as text.

#include <algorithm>
#include <array>

#include "common/words/quote.hpp"
#include "common/words/strings.hpp"
#include "indexer/lists/source.hpp"

namespace ladder {

ListLayout parse_list_layout(std::string_view name) {
  static constexpr std::array names{"detect",      "lines", "words",    "table",
                                    "definitions", "json",  "hunspell", "graphbase"};
  const std::size_t place = std::ranges::find(names, name) - names.begin();
  if (place < names.size()) return static_cast<ListLayout>(place);
  throw Error{
      ErrorCode::invalid_argument,
      quote(name) + " is not a layout. Give --layout one of: " + joined(names, ", ", " or ") + "."};
}

Merge parse_merge(std::string_view name) {
  if (name == "sum" || name == "max") return name == "sum" ? Merge::sum : Merge::max;
  throw Error{ErrorCode::invalid_argument, "--merge takes sum or max, not " + quote(name) + "."};
}

std::string_view describe(SkipReason reason) {
  static constexpr std::array phrases{"with digits or punctuation",
                                      "with white space",
                                      "with a control character",
                                      "with bytes that are not text",
                                      "too long for a word",
                                      "with nothing where the word belongs",
                                      "with a capital letter (--skip-capitalized)",
                                      "with too few letters (--min-letters)",
                                      "with too many letters (--max-letters)",
                                      "on a list to leave out (--exclude)",
                                      "that Hunspell does not accept as they stand",
                                      "not on the list to keep (--only)"};
  return phrases.at(static_cast<std::size_t>(reason));
}

std::string lists::listed(std::vector<std::string> names) {
  if (names.size() > 9) names[8] = with_commas(names.size() - 8) + " more";
  names.resize(std::min<std::size_t>(names.size(), 9));
  return joined(names, ", ", " and ");
}

std::string lists::describe_most_skipped(const ListReport& report) {
  if (report.skipped.empty()) return {};
  // A filter is at fault only if it left nothing.
  const auto weight = [&report](const Skipped& kind) {
    return kind.reason < SkipReason::capitalized || report.words == 0 ? kind.count : 0;
  };
  const Skipped& most = *std::ranges::max_element(report.skipped, {}, weight);
  return ": skipped " + with_commas(most.count) + " " + std::string{describe(most.reason)} +
         ", such as " + most.examples.front();
}

std::string to_string(const ListReport& report) {
  std::string text = report.name;
  text += std::array{"", " (to exclude)", " (for frequencies)", " (to keep)"}.at(
      static_cast<std::size_t>(report.role));
  text += ": " + report.encoding + "; " + report.layout + "\n";
  text += "  kept " + counted(report.words, "word");
  if (report.duplicates > 0) text += ", and merged " + counted(report.duplicates, "duplicate");
  text += '\n';
  for (const Skipped& kind : report.skipped) {
    text +=
        "  skipped " + with_commas(kind.count) + " " + std::string{describe(kind.reason)} + ": ";
    text += joined(kind.examples, ", ") + (kind.count > kind.examples.size() ? ", ...\n" : "\n");
  }
  for (const std::string& note : report.notes) text += "  " + note + "\n";
  return text;
}

}  // namespace ladder
