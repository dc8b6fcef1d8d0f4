#include "indexer/lists/source.hpp"

#include <algorithm>

#include "common/text/lines.hpp"
#include "common/words/quote.hpp"

namespace ladder::lists {

bool names_heading(std::string_view value, std::string_view heading) {
  return value.size() == heading.size() && value != "all" &&
         !std::all_of(value.begin(), value.end(), is_digit) &&
         ascii_lower(value) == ascii_lower(heading);
}

bool Source::is_named_column(std::string_view heading) const {
  return names_heading(format.column, heading);
}

void Source::fail(const std::string& fact, const std::string& remedy) const {
  throw Error{ErrorCode::bad_list, message(fact, remedy)};
}

void Source::refuse_columns(std::string_view heading) const {
  const std::string& column = format.column;
  if (!column.empty() && column != "1" && column != "all" && !is_named_column(heading)) {
    throw MissingColumn{
        message("there is no column " + quote(column), "Leave out --column, or set --layout"), true,
        false};
  }
  if (!format.frequency_column.empty() && format.frequency_column != "none") {
    throw MissingColumn{message("there is no column " + quote(format.frequency_column),
                                "Leave out --frequency-column, or set --layout"),
                        false, false};
  }
}

void Source::ambiguous(const std::string& fact, const std::string& option) const {
  switch (report.role) {
    case ListReport::Role::words:
      fail(fact, "Choose with " + option);
    case ListReport::Role::exclude:
      fail(fact, "Give --exclude one word a line, or a table with the heading \"word\"");
    case ListReport::Role::frequencies:
      break;
  }
  fail(fact, R"(Give --frequencies a table with the headings "word" and "count")");
}

}  // namespace ladder::lists
