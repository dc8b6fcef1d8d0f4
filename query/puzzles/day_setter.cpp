#include "query/puzzles/day_setter.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "common/os/cancel.hpp"
#include "query/puzzles/partner_count.hpp"
#include "query/puzzles/puzzle_bands.hpp"
#include "query/puzzles/shuffle.hpp"

namespace ladder {
namespace {

/// Each penalty outweighs any sum of those above it. The least is History::Overlap's weight.
namespace penalties {
constexpr std::size_t inflection = 64;
constexpr std::size_t used_end = 1 << 16;     ///< Within a year.
constexpr std::size_t near_repeat = 1 << 20;  ///< Three words of a recent day, or a reserved end.
constexpr std::size_t flaw = 1 << 24;  ///< A used run, three inflections, or the wrong difficulty.
}  // namespace penalties

constexpr std::int64_t days_in_a_year = 365;
constexpr int starts_compared = 16;

/// A day settles for a penalty below this, once so many goals have had a puzzle.
std::size_t tolerance(std::size_t goals_with_a_puzzle, std::size_t goals_passed) {
  if (goals_with_a_puzzle >= 128 || goals_passed >= 2048) return SIZE_MAX;
  if (goals_with_a_puzzle >= 16) return penalties::flaw;
  return goals_with_a_puzzle >= 4 ? penalties::near_repeat : penalties::used_end;
}

}  // namespace

DaySetter::DaySetter(const Index& index, const ScheduleRules& rules, const ShownWords& shown,
                     const History& history, const WorkOptions& work)
    : index_{&index},
      rules_{&rules},
      shown_{&shown},
      history_{&history},
      work_{&work},
      tops_{band_limits(index, rules.puzzle)},
      finder_{index, shown},
      solutions_{index, shown} {
  // The pars of a week divide the scale of difficulty halfway between their medians.
  std::pair<std::uint32_t, std::uint32_t>* easier = nullptr;
  std::uint32_t easier_median = 0;
  for (const std::uint32_t par : std::set(rules.week.begin(), rules.week.end())) {
    const std::optional<std::uint32_t> median = median_difficulty(par);
    if (!median) continue;
    if (easier != nullptr) easier->second = std::max(easier->first, (easier_median + *median) / 2);
    const std::uint32_t least = easier != nullptr ? easier->second + 1 : 0;
    easier = &(difficulties_[par] = {least, UINT32_MAX});
    easier_median = *median;
  }
}

/// Of a sample that depends on neither the seed nor the history.
std::optional<std::uint32_t> DaySetter::median_difficulty(std::uint32_t par) {
  constexpr std::size_t wanted = 96;
  constexpr std::size_t most_goals = 128;
  const Goals& goals = goals_for(par, tops_.back());
  const std::size_t size = goals.words.size();
  const std::size_t each = std::max<std::size_t>(6, wanted / std::max<std::size_t>(size, 1));
  std::vector<std::uint32_t> sample;
  for (std::size_t turn = 0; turn < std::min(size, most_goals) && sample.size() < wanted; ++turn) {
    const AnyWord& goal = goals.words[static_cast<std::size_t>(shuffled(turn, size, par))];
    const std::vector<Partner> starts = finder_.partners_of(goal, goals.rules);
    for (std::size_t i = 0; i < std::min(starts.size(), each); ++i) {
      const WordId start = starts[static_cast<std::size_t>(shuffled(i, starts.size(), turn))].word;
      if (solutions_.solve(finder_.search(), start, goal, goals.rules) != Rule::none) continue;
      sample.push_back(solutions_.difficulty());
    }
  }
  if (sample.empty()) return std::nullopt;
  std::ranges::sort(sample);
  return sample[sample.size() / 2];
}

void DaySetter::search(Day& day, std::uint32_t par) {
  key_ = mix(mix(0, rules_->seed), static_cast<std::uint64_t>(day.date.time_since_epoch().count()));
  for (const std::uint32_t top : tops_) {
    Goals& goals = goals_for(par, top);
    search_goals(day, goals);
    day.furthest = std::max(day.furthest, goals.furthest);
    if (day.best || day.gave_up()) return;
  }
}

DaySetter::Goals& DaySetter::goals_for(std::uint32_t par, std::uint32_t top) {
  const auto [entry, is_new] = goals_.try_emplace({par, top});
  Goals& goals = entry->second;
  if (!is_new) return goals;
  goals.rules = rules_->puzzle;
  goals.rules.steps = par;
  goals.rules.max_steps.reset();
  if (top != any_rank) goals.rules.top = top;
  if (const std::optional<std::string>& to = goals.rules.to) {
    goals.words.push_back({*to, index_->find(*to).value_or(no_word)});
  }
  // Components come largest first, and one of `par` words or fewer has no ladder so long.
  WordId end = 0;
  for (const ComponentMap::Run& run : Internals::data(*index_).components().runs()) {
    if (run.start.size > par) end = run.start.first + run.components * run.start.size;
  }
  for (WordId word = 0; word < index_->size() && !goals.rules.to; ++word) {
    check_cancelled(word);
    if (!may_be_an_end(*index_, goals.rules, *shown_, word)) continue;
    goals.furthest = Rule::steps;
    if (word >= end) break;
    goals.words.push_back({index_->word(word), word});
  }
  goals.is_hopeless.resize(goals.words.size());
  return goals;
}

void DaySetter::search_goals(Day& day, Goals& goals) {
  const std::size_t size = goals.words.size();
  std::vector<Rule> bounds;  // For each word, once it pays to test all the goals at once.
  std::size_t failures = 0;
  std::size_t successes = 0;
  const auto note_if_hopeless = [&](std::size_t place, Rule reached) {
    if (reached > Rule::difficulty) return;
    goals.is_hopeless[place] = true;
    goals.furthest = std::max(goals.furthest, reached);
  };
  for (std::size_t turn = 0; turn < size && !day.gave_up(); ++turn) {
    check_cancelled(turn);
    if (day.best && day.penalty < tolerance(successes, turn)) return;
    const auto place = static_cast<std::size_t>(shuffled(turn, size, key_));
    const AnyWord& goal = goals.words[place];
    if (goals.is_hopeless[place] || end_penalty(goal.id, day) >= day.penalty) continue;
    if (day.furthest >= Rule::new_ends && !is_free(goal.id, day.date)) continue;

    Rule reached = bounds.empty() ? Rule::none : bounds[goal.id];
    if (reached == Rule::none) reached = try_goal(day, goal, goals.rules);
    day.furthest = std::max(day.furthest, reached);
    note_if_hopeless(place, reached);
    // A search of a large component, or a long ladder, counts as several.
    if (reached == Rule::none)
      successes += 1 + finder_.search().reached().size() / 8192 + goals.rules.steps / 8;
    const bool is_by_grade = reached == Rule::detour || reached == Rule::difficulty;
    if (reached == Rule::none || is_by_grade || !bounds.empty() || ++failures < 32 + size / 2048)
      continue;
    const auto is_free_today = [&](WordId end) { return is_free(end, day.date); };
    bounds = rules_reached(*index_, goals.rules, *shown_, is_free_today, *work_);
    for (std::size_t i = 0; i < size; ++i) note_if_hopeless(i, bounds[goals.words[i].id]);
  }
}

/// Returns the last rule that any start reached.
Rule DaySetter::try_goal(Day& day, const AnyWord& goal, const PuzzleRules& rules) {
  // The starts of the least penalty come first. A heap orders no more of them than are needed.
  std::vector<std::pair<std::uint64_t, WordId>> starts;
  for (const Partner& partner : finder_.partners_of(goal, rules)) {
    const std::uint64_t penalty = end_penalty(partner.word, day);
    starts.emplace_back(penalty << 32 | mix(key_, partner.word) >> 32, partner.word);
  }
  std::ranges::make_heap(starts, std::greater{});
  const std::size_t vain_before = day.vain_work;
  day.vain_work += finder_.search().reached().size() + starts.size();

  Rule reached = finder_.furthest();
  for (int compared = 0; compared < starts_compared && !starts.empty(); starts.pop_back()) {
    check_cancelled();
    std::ranges::pop_heap(starts, std::greater{});
    const WordId start = starts.back().second;
    Rule rule =
        is_free(start, day.date) && is_free(goal.id, day.date) ? Rule::none : Rule::new_ends;
    if (history_->has_pair(start, goal.id)) rule = Rule::new_pair;
    if (rule != Rule::none && rule <= reached) continue;
    rule = std::min(
        rule, solutions_.solve(finder_.search(), start, goal, rules, rules.top.value_or(any_rank)));
    if (rule == Rule::none && history_->echoes_neighbor(solutions_.ladder(), day.date)) {
      rule = Rule::new_ladder;
    }
    reached = std::max(reached, rule);
    if (rule == Rule::difficulty) day.vain_work += solutions_.edges_read() / 2;
    if (rule == Rule::difficulty && reached == rule && day.gave_up()) break;
    if (rule != Rule::none) continue;

    ++compared;
    const std::size_t penalty =
        end_penalty(start, day) + end_penalty(goal.id, day) + ladder_penalty(day.date);
    if (penalty >= day.penalty) continue;
    day.penalty = penalty;
    day.best = solutions_.puzzle(solutions_.ladder());
    if (penalty == 0) break;
  }
  if (reached != Rule::detour && reached != Rule::difficulty) day.vain_work = vain_before;
  return reached;
}

bool DaySetter::is_free(WordId end, Date date) const {
  return end == no_word || index_->word(end) == rules_->puzzle.to ||
         !history_->has_end(end, date, rules_->no_repeat);
}

std::size_t DaySetter::end_penalty(WordId end, const Day& day) const {
  if (end == no_word || index_->word(end) == rules_->puzzle.to) return 0;
  if (std::ranges::find(day.reserved, end) != day.reserved.end()) return penalties::near_repeat;
  return history_->has_end(end, day.date, days_in_a_year) ? penalties::used_end : 0;
}

/// Of the pair that was last solved.
std::size_t DaySetter::ladder_penalty(Date date) {
  const std::span<const WordId> ladder = solutions_.ladder();
  // The familiar words that are no answers are mostly inflections, in any language.
  std::size_t inflections = 0;
  for (const WordId word : ladder.subspan(1, ladder.size() - 2)) {
    const Roles roles = index_->roles(word);
    if (index_->info().has_answers && roles.familiar && !roles.answer) ++inflections;
  }
  const History::Overlap overlap = history_->overlap(ladder, date);
  std::size_t penalty = overlap.weight + inflections * penalties::inflection;
  if (overlap.most_words >= 3) penalty += penalties::near_repeat;
  if (inflections >= 3) penalty += penalties::flaw;
  if (history_->has_run(ladder, date, days_in_a_year)) penalty += penalties::flaw;
  if (const auto range = difficulties_.find(ladder.size() - 1); range != difficulties_.end()) {
    const std::uint32_t difficulty = solutions_.difficulty();
    const auto [least, most] = range->second;
    if (difficulty < least || difficulty > most) penalty += penalties::flaw;
  }
  return penalty;
}

}  // namespace ladder
