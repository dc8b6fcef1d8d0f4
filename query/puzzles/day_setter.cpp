#include "query/puzzles/day_setter.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>

#include "common/os/cancel.hpp"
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

/// A day settles for a penalty below this. A search of a large component is more effort.
std::size_t tolerance(std::size_t effort) {
  if (effort >= 128) return SIZE_MAX;
  if (effort >= 16) return penalties::flaw;
  return effort >= 4 ? penalties::near_repeat : penalties::used_end;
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
  for (const std::uint32_t par : std::set(rules.week.begin(), rules.week.end()))
    sample_difficulty(par);
}

/// The sample depends on neither the seed nor the history.
void DaySetter::sample_difficulty(std::uint32_t par) {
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
  std::ranges::sort(sample);
  if (!sample.empty()) medians_[par] = sample[sample.size() / 2];
}

/// The pars of a week divide the scale of difficulty halfway between their medians.
bool DaySetter::has_difficulty_of(std::size_t par) {
  const auto own = medians_.find(par);
  if (own == medians_.end()) return true;
  const std::uint32_t twice = 2 * solutions_.difficulty();
  return (own == medians_.begin() || twice > std::prev(own)->second + own->second) &&
         (std::next(own) == medians_.end() || twice <= own->second + std::next(own)->second);
}

void DaySetter::search(Day& day, std::uint32_t par) {
  // Words that are not neighbors are at least two edits apart, unless they sound alike.
  if (rules_->puzzle.min_detour > par - std::min(par, 2U) && !index_->info().spelling.sounds) {
    day.furthest = std::max(day.furthest, Rule::detour);
    return;
  }
  key_ = mix(mix(0, rules_->seed), static_cast<std::uint64_t>(day.date.time_since_epoch().count()));
  for (const std::uint32_t top : tops_) {
    search_goals(day, goals_for(par, top));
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
  for (WordId word = 0; word < index_->size() && !goals.rules.to; ++word) {
    check_cancelled(word);
    if (!may_be_an_end(*index_, goals.rules, *shown_, word)) continue;
    // Components come largest first. One goal from those too small shows which rule to blame.
    const bool is_too_small = index_->component(word).size <= par;
    if (!is_too_small || goals.words.empty()) goals.words.push_back({index_->word(word), word});
    if (is_too_small) break;
  }
  goals.obstacles.resize(goals.words.size(), Rule::none);
  return goals;
}

void DaySetter::search_goals(Day& day, Goals& goals) {
  const std::size_t size = goals.words.size();
  const std::size_t most_turns =
      64 + (std::size_t{1} << 24) / (index_->info().largest_component + 1);
  std::vector<Rule> today;  // For each word, the rule that stops it, once all are tested in bulk.
  std::size_t failures = 0;
  std::size_t effort = 0;
  for (std::size_t turn = 0; turn < size && !day.gave_up(); ++turn) {
    check_cancelled(turn);
    if (day.best && (day.penalty < tolerance(effort) || turn >= most_turns)) return;
    const auto place = static_cast<std::size_t>(shuffled(turn, size, key_));
    const AnyWord& goal = goals.words[place];
    if (end_penalty(goal.id, day) >= day.penalty) continue;
    if (day.furthest >= Rule::new_ends && !is_free(goal.id, day.date)) continue;

    Rule reached = std::min(goals.obstacles[place], today.empty() ? Rule::none : today[goal.id]);
    const bool is_tried = reached == Rule::none;
    if (is_tried) reached = try_goal(day, goal, goals.rules);
    day.furthest = std::max(day.furthest, reached);
    if (reached <= Rule::difficulty) goals.obstacles[place] = reached;
    if (reached == Rule::none) {
      effort += 1 + finder_.search().reached().size() / 8192 + goals.rules.steps / 8;
    } else if (is_tried && !day.best && reached != Rule::detour && reached != Rule::difficulty &&
               ++failures == 32 + size / 2048) {
      today = rules_reached(
          *index_, goals.rules, *shown_, [&](WordId end) { return is_free(end, day.date); },
          *work_);
      for (std::size_t i = 0; i < size; ++i) {
        const Rule rule = today[goals.words[i].id];
        if (rule < Rule::new_ends) goals.obstacles[i] = rule;
      }
    }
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
    const std::size_t of_ends = end_penalty(start, day) + end_penalty(goal.id, day);
    if (of_ends >= day.penalty && reached == Rule::none) break;
    Rule rule =
        is_free(start, day.date) && is_free(goal.id, day.date) ? Rule::none : Rule::new_ends;
    if (history_->has_pair(start, goal.id)) rule = Rule::new_pair;
    if (rule != Rule::none && rule <= reached) continue;
    rule = std::min(
        rule, solutions_.solve(finder_.search(), start, goal, rules, rules.top.value_or(any_rank)));
    const auto overlap =
        rule == Rule::none ? history_->overlap(solutions_.ladder(), day.date) : History::Overlap{};
    if (overlap.echoes_neighbor) rule = Rule::new_ladder;
    reached = std::max(reached, rule);
    if (rule == Rule::difficulty) day.vain_work += solutions_.edges_read() / 2;
    if (rule == Rule::difficulty && reached == rule && day.gave_up()) break;
    if (rule != Rule::none) continue;

    ++compared;
    const std::size_t penalty = of_ends + ladder_penalty(day.date, overlap);
    if (penalty < day.penalty) day.best = solutions_.puzzle(solutions_.ladder());
    day.penalty = std::min(day.penalty, penalty);
    if (day.penalty < penalties::used_end && (day.penalty == 0 || compared >= 4)) break;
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
std::size_t DaySetter::ladder_penalty(Date date, const History::Overlap& overlap) {
  const std::span<const WordId> ladder = solutions_.ladder();
  // The familiar words that are no answers are mostly inflections, in any language.
  std::size_t inflections = 0;
  for (const WordId word : ladder.subspan(1, ladder.size() - 2)) {
    const Roles roles = index_->roles(word);
    if (index_->info().has_answers && roles.familiar && !roles.answer) ++inflections;
  }
  std::size_t penalty = overlap.weight + inflections * penalties::inflection;
  if (overlap.most_words >= 3) penalty += penalties::near_repeat;
  if (inflections >= 3) penalty += penalties::flaw;
  if (history_->has_run(ladder, date, days_in_a_year)) penalty += penalties::flaw;
  if (!has_difficulty_of(ladder.size() - 1)) penalty += penalties::flaw;
  return penalty;
}

}  // namespace ladder
