// The names of layouts and reasons, and a ListReport as text.

#include <array>
#include <utility>

#include <ladder/list_reader.hpp>

#include "common/words/quote.hpp"

namespace ladder {

ListLayout parse_list_layout(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, ListLayout>, 8> layouts{{
      {"detect", ListLayout::detect},
      {"lines", ListLayout::lines},
      {"words", ListLayout::words},
      {"table", ListLayout::table},
      {"definitions", ListLayout::definitions},
      {"json", ListLayout::json},
      {"hunspell", ListLayout::hunspell},
      {"graphbase", ListLayout::graphbase},
  }};
  std::string names;
  for (const auto& [known, layout] : layouts) {
    if (name == known) return layout;
    names += (names.empty() ? "" : ", ") + std::string{known};
  }
  throw Error{ErrorCode::invalid_argument,
              quote(name) + " is not a layout. Give --layout one of: " + names + "."};
}

Merge parse_merge(std::string_view name) {
  if (name == "sum" || name == "max") return name == "sum" ? Merge::sum : Merge::max;
  throw Error{ErrorCode::invalid_argument, "--merge takes sum or max, not " + quote(name) + "."};
}

std::string_view describe(SkipReason reason) {
  switch (reason) {
    case SkipReason::outside_alphabet:
      return "with digits or punctuation";
    case SkipReason::white_space:
      return "with white space";
    case SkipReason::control:
      return "with a control character";
    case SkipReason::invalid_utf8:
      return "with bytes that are not text";
    case SkipReason::too_long:
      return "too long for a word";
    case SkipReason::no_word:
      return "with nothing where the word belongs";
    case SkipReason::capitalized:
      return "with a capital letter (--skip-capitalized)";
    case SkipReason::too_few_letters:
      return "with too few letters (--min-letters)";
    case SkipReason::too_many_letters:
      return "with too many letters (--max-letters)";
    case SkipReason::not_alone:
      return "that Hunspell does not accept as they stand";
    case SkipReason::excluded:
      break;
  }
  return "on a list to leave out (--exclude)";
}

std::string to_string(const ListReport& report) {
  std::string text = report.name;
  if (report.role == ListReport::Role::exclude) text += " (to exclude)";
  if (report.role == ListReport::Role::frequencies) text += " (for frequencies)";
  text += ": " + report.encoding + "; " + report.layout + "\n";
  text += "  kept " + counted(report.words, "word");
  if (report.duplicates > 0) text += ", and merged " + counted(report.duplicates, "duplicate");
  text += '\n';
  for (const Skipped& kind : report.skipped) {
    text += "  skipped " + with_commas(kind.count) + " " + std::string{describe(kind.reason)};
    std::string_view separator = ": ";
    for (const std::string& example : kind.examples) {
      text += std::string{std::exchange(separator, ", ")} + example;
    }
    text += kind.count > kind.examples.size() ? ", ...\n" : "\n";
  }
  for (const std::string& note : report.notes) text += "  " + note + "\n";
  return text;
}

}  // namespace ladder
