#include "indexer/lists/source.hpp"

#include <algorithm>

#include "common/text/lines.hpp"
#include "common/words/quote.hpp"

namespace ladder::lists {

bool names_heading(std::string_view value, std::string_view heading) {
  return value.size() == heading.size() && value != "all" &&
         !std::ranges::all_of(value, is_digit) && ascii_lower(value) == ascii_lower(heading);
}

std::string listed(std::size_t count, const std::function<std::string(std::size_t)>& name) {
  constexpr std::size_t most_named = 8;
  std::string text;
  for (std::size_t i = 0; i < count; ++i) {
    if (i == most_named) return text + " and " + with_commas(count - i) + " more";
    if (i > 0) text += i + 1 == count ? " and " : ", ";
    text += name(i);
  }
  return text;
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

void Source::ambiguous(const std::string& fact, const std::string& option) const {
  if (takes_options()) fail(fact, "Choose with " + option);
  fail(fact, report.role == ListReport::Role::exclude
                 ? R"(Give --exclude one word a line, or a table with the heading "word")"
                 : R"(Give --frequencies a table with the headings "word" and "count")");
}

}  // namespace ladder::lists
