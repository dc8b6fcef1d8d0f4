// The module of a static site. It links only the questions that the page asks, to keep the first
// visit's download small.

#include <algorithm>
#include <array>

#include "query/bindings/js/boundary.hpp"
#include "query/questions/parameters.hpp"

namespace ladder {

using Row = Question();
Row ladder_question, count_question, all_question, check_question, contains_question,
    define_question, neighbors_question, nearest_question, puzzle_question, stats_question,
    info_question;

const Question& js::question_named(std::string_view name) {
  static const std::array table{ladder_question(),    count_question(),    all_question(),
                                check_question(),     contains_question(), define_question(),
                                neighbors_question(), nearest_question(),  puzzle_question(),
                                stats_question(),     info_question()};
  const auto found = std::ranges::find(table, name, &Question::name);
  if (found == table.end()) refuse("A site's module cannot answer " + std::string{name} + '.');
  return *found;
}

}  // namespace ladder
