// Every question. docs/development.md shows how to add one.

#include <algorithm>
#include <array>

#include "common/words/quote.hpp"
#include "query/questions/parameters.hpp"

namespace ladder {

// Defined in answers/. A program that does not use this table links only the ones that it calls.
using Row = Question();
Row ladder_question, length_question, count_question, all_question, hint_question, check_question,
    contains_question, define_question, neighbors_question, nearest_question, distances_question,
    puzzle_question, schedule_question, stats_question, components_question, cut_words_question,
    measures_question, export_question, verify_question, info_question;

const Question& default_question() {
  static const Question question = ladder_question();
  return question;
}

std::span<const Question> questions() {
  static const std::array table{
      default_question(),   length_question(),  count_question(),      all_question(),
      hint_question(),      check_question(),   contains_question(),   define_question(),
      neighbors_question(), nearest_question(), distances_question(),  puzzle_question(),
      schedule_question(),  stats_question(),   components_question(), cut_words_question(),
      measures_question(),  export_question(),  verify_question(),     info_question()};
  return table;
}

const Question& find_question(std::string_view name) {
  const auto found = std::ranges::find(questions(), name, &Question::name);
  if (found != questions().end()) return *found;
  std::string message = quote(name) + " is not a question. Choose one of";
  for (const Question& question : questions()) message.append(" ").append(question.name) += ',';
  message.back() = '.';
  refuse(message);
}

}  // namespace ladder
