#include "query/puzzles/rules.hpp"

#include <cstddef>

namespace ladder {

ShownWords::ShownWords(const Index& index, std::span<const std::string> avoid)
    : ranks_{Internals::data(index).contents().ranks.items} {
  known_.roles = Internals::data(index).roles();
  known_.barred_roles = layout::sensitive;
  if (index.info().has_familiar) known_.needed_roles = layout::familiar;
  if (index.info().has_answers) end_role_ = layout::answer;
  for (const std::string& word : avoid) {
    if (const auto id = index.find(word)) avoided_.push_back(*id);
  }
  std::ranges::sort(avoided_);
}

void reject_request(const std::string& message) {
  throw Error{ErrorCode::invalid_argument, message};
}

PuzzleRules checked_rules(const Index& index, PuzzleRules rules) {
  if (rules.steps == 0) reject_request("A puzzle needs at least one step. Ask for 1 or more.");
  if (rules.last_steps() < rules.steps) reject_request("A range of steps must rise, as 4-6 does.");
  if (rules.letters == 0U) {
    reject_request("A puzzle's words need at least one letter. Ask for 1 or more.");
  }
  if (rules.max_letters && rules.max_letters < rules.letters) {
    reject_request("A range of letters must rise, as 4-5 does.");
  }
  if (rules.max_difficulty && rules.max_difficulty < rules.min_difficulty) {
    reject_request("A range of difficulty must rise, as 10-20 does.");
  }
  if (rules.top == 0U) reject_request("No word has a rank of 0. Give a top of 1 or more.");
  if (rules.top) static_cast<void>(Internals::data(index).ranks("A puzzle of common words"));
  if (rules.to) rules.to = index.normalize(*rules.to);
  if (rules.to == "") reject_request("The word for the puzzles to end at is empty. Give a word.");
  return rules;
}

bool may_be_an_end(const Index& index, const PuzzleRules& rules, const ShownWords& shown,
                   WordId word) {
  if (!shown.may_end(word) || (rules.top && index.rank(word) > rules.top)) return false;
  if (!rules.letters && !rules.max_letters) return true;
  const IndexData& data = Internals::data(index);
  const std::size_t letters = data.lettering().count(data.words()[word]);
  return letters >= rules.letters &&
         letters <= (rules.max_letters ? rules.max_letters : rules.letters);
}

}  // namespace ladder
