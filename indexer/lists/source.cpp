#include "indexer/lists/source.hpp"

namespace ladder::lists {

void Source::fail(const std::string& fact, const std::string& remedy) const {
  throw Error{ErrorCode::bad_list, report.name + ": " + fact + ". " + remedy + "."};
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
