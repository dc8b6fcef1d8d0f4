#include "query/puzzles/rules.hpp"

namespace ladder {

ShownWords::ShownWords(const Index& index, std::span<const std::string> avoid, unsigned roles)
    : index_{&Internals::data(index)},
      familiar_{index.info().has_familiar ? roles & layout::familiar : 0},
      answer_{index.info().has_answers ? roles & layout::answer : 0} {
  if (roles != 0) roles_ = index_->roles();
  for (const std::string& word : avoid) {
    if (const auto id = index.find(word)) avoided_.push_back(*id);
  }
  std::ranges::sort(avoided_);
}

bool ShownWords::may_end(WordId word, const PuzzleRules& rules) const {
  if (!has(word, answer_) || avoids(word) || rank(word) > rules.top.value_or(any_rank))
    return false;
  const auto most = rules.max_letters ? rules.max_letters : rules.letters;
  if (!most) return true;
  const auto letters = index_->lettering().count(index_->words()[word]);
  return letters >= rules.letters && letters <= most;
}

PuzzleRules checked_rules(const Index& index, PuzzleRules rules) {
  const auto check_range = [](const std::string& name, auto least, auto most) {
    if (most && most < least) refuse("A range of " + name + " must be ascending, as in 4-6.");
  };
  if (rules.steps == 0) refuse("A puzzle needs at least one step. Ask for 1 or more.");
  if (rules.letters == 0U) refuse("A word needs at least one letter. Ask for 1 or more.");
  if (rules.top == 0U) refuse("No word has a rank of 0. Give a top of 1 or more.");
  check_range("steps", rules.steps, rules.max_steps);
  check_range("letters", rules.letters, rules.max_letters);
  check_range("difficulty", rules.min_difficulty, rules.max_difficulty);
  if (rules.top) static_cast<void>(Internals::data(index).ranks("A puzzle of common words"));
  if (rules.to) rules.to = index.normalize(*rules.to);
  if (rules.to == "") refuse("The word for the puzzles to end at is empty. Give a word.");
  return rules;
}

/// Bands end at 1/16, 1/8, 1/4 and 1/2 of the worst rank, before the unranked words (which share
/// that rank), and at the last word. `top` or a list of familiar words already defines which words
/// are common, so either gives a single band.
std::vector<std::uint32_t> band_limits(const Index& index, const PuzzleRules& rules) {
  const IndexInfo& info = index.info();
  if (rules.top || info.has_familiar || !info.has_ranks) return {rules.top.value_or(any_rank)};
  const std::span<const std::uint32_t> ranks = Internals::data(index).ranks("A puzzle");
  const auto rarest = std::ranges::max_element(ranks);
  const std::uint32_t worst = *rarest;
  std::vector<std::uint32_t> limits{worst / 16, worst / 8, worst / 4, worst / 2};
  const bool is_unranked = !index.frequency(static_cast<WordId>(rarest - ranks.begin()));
  if (is_unranked && std::ranges::count(ranks, worst) > 1) limits.push_back(worst - 1);
  limits.push_back(any_rank);
  return limits;
}

}  // namespace ladder
