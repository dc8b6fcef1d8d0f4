#include "query/puzzles/day_setter.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "common/os/cancel.hpp"
#include "query/puzzles/puzzle_bands.hpp"
#include "query/puzzles/remote_words.hpp"
#include "query/puzzles/shuffle.hpp"

namespace ladder {
namespace {

/// A day goes through the goals up to three times, and asks for less each time.
struct Round {
  bool needs_new_goal;
  bool takes_stale;
  std::size_t most_goals;
};
constexpr std::array rounds{Round{true, false, 3}, Round{false, false, 8},
                            Round{false, true, SIZE_MAX}};

/// How many fit starts are compared, for the ladder that recent days have shown the least of.
constexpr int starts_compared = 6;

/// After so many goals without a puzzle, it pays to rule out those that nothing is far from.
constexpr std::size_t failures_before_pruning = 256;

}  // namespace

DaySetter::DaySetter(const Index& index, const ScheduleRules& rules, const History& history,
                     const std::set<WordId>& reserved)
    : index_{&index},
      rules_{&rules},
      history_{&history},
      reserved_{&reserved},
      cast_{index},
      tops_{band_limits(index, rules.puzzle)},
      finder_{index, cast_},
      solutions_{index} {}

std::optional<Puzzle> DaySetter::set(Date day, std::uint32_t par, Hurdle& furthest) {
  day_ = day;
  key_ = mix(mix(0, rules_->seed), static_cast<std::uint64_t>(day.time_since_epoch().count()));
  furthest_ = furthest;
  for (const std::uint32_t top : tops_) {
    Goals& goals = goals_for(par, top);
    if (std::optional<Puzzle> puzzle = search(goals)) return puzzle;
    furthest = furthest_ = std::max(furthest_, goals.furthest);
  }
  return std::nullopt;
}

DaySetter::Goals& DaySetter::goals_for(std::uint32_t par, std::uint32_t top) {
  const auto [entry, is_new] = goals_.try_emplace({par, top});
  Goals& goals = entry->second;
  if (!is_new) return goals;
  goals.rules = rules_->puzzle;
  goals.rules.steps = par;
  goals.rules.max_steps.reset();
  if (top != any_rank) goals.rules.top = top;
  if (goals.rules.to) return goals;

  goals.is_hopeful.resize(index_->size());
  // Components come largest first, and one of `par` words or fewer has no ladder so long.
  WordId end = 0;
  for (const ComponentMap::Run& run : Internals::data(*index_).components().runs()) {
    if (run.start.size > par) end = run.start.first + run.components * run.start.size;
  }
  for (WordId word = 0; word < index_->size() && (word < end || goals.furthest == Hurdle::ends);
       ++word) {
    check_cancelled(word);
    if (!may_be_an_end(*index_, goals.rules, cast_, word)) continue;
    goals.furthest = Hurdle::steps;
    if (word >= end) break;
    goals.words.push_back(word);
    goals.is_hopeful[word] = true;
  }
  return goals;
}

std::optional<Puzzle> DaySetter::search(Goals& goals) {
  if (const std::optional<std::string>& to = goals.rules.to) {
    return choose_start({*to, index_->find(*to).value_or(no_word)}, goals.rules, furthest_);
  }
  const std::size_t size = goals.words.size();
  for (const Round& round : rounds) {
    takes_stale_ = round.takes_stale;
    std::size_t tried = 0;
    for (std::size_t turn = 0; turn < size && tried < round.most_goals; ++turn) {
      check_cancelled(turn);
      const WordId goal = goals.words[static_cast<std::size_t>(shuffled(turn, size, key_))];
      if (!goals.is_hopeful[goal] || (round.needs_new_goal && !is_new_this_year(goal))) continue;
      if (std::optional<Puzzle> puzzle = try_goal(goals, goal)) return puzzle;
      if (goals.is_hopeful[goal]) ++tried;
    }
  }
  return std::nullopt;
}

std::optional<Puzzle> DaySetter::try_goal(Goals& goals, WordId goal) {
  check_cancelled();
  Hurdle reached = Hurdle::steps;
  // The short cut cannot tell too few steps from too few familiar words, so it waits until some
  // pair has had enough steps.
  if (goals.furthest < Hurdle::shown_words || !is_hemmed_in(goal, goals.rules.steps)) {
    std::optional<Puzzle> puzzle = choose_start({index_->word(goal), goal}, goals.rules, reached);
    if (puzzle) return puzzle;
    if (reached == Hurdle::steps && ++goals.failures == failures_before_pruning) {
      keep_remote_words(Internals::data(*index_).graph(), index_->components(), goals.rules.steps,
                        goals.is_hopeful);
    }
  }
  if (reached > Hurdle::detour) {
    furthest_ = std::max(furthest_, reached);
  } else {
    goals.is_hopeful[goal] = false;
    goals.furthest = std::max(goals.furthest, reached);
  }
  return std::nullopt;
}

std::optional<Puzzle> DaySetter::choose_start(const AnyWord& goal, const PuzzleRules& rules,
                                              Hurdle& reached) {
  // Starts that are new this year come first. A heap puts no more of them in order than are needed.
  std::vector<std::pair<std::uint64_t, WordId>> starts;
  for (const Partner& partner : finder_.partners_of(goal, rules)) {
    const std::uint64_t is_new = is_new_this_year(partner.word) ? 1 : 0;
    starts.emplace_back(is_new << 63 | mix(key_, partner.word) >> 1, partner.word);
  }
  reached = std::max(reached, finder_.furthest());
  std::ranges::make_heap(starts);

  const auto solve = [&](WordId start) {
    return solutions_.find(finder_.search(), start, goal, rules.to.has_value(),
                           rules.top.value_or(any_rank));
  };
  std::optional<std::pair<std::size_t, WordId>> best;
  for (int compared = 0; compared < starts_compared && !starts.empty(); starts.pop_back()) {
    check_cancelled();
    std::ranges::pop_heap(starts);
    const WordId start = starts.back().second;
    const Hurdle hurdle = test_ends(start, goal, rules.steps);
    reached = std::max(reached, hurdle);
    if (hurdle != Hurdle::new_ladder || !solve(start)) continue;
    std::vector<WordId> ladder{solutions_.ladder().begin(), solutions_.ladder().end()};
    ladder.push_back(goal.id);
    if (history_->echoes_neighbor(ladder, day_)) continue;
    const std::size_t staleness = history_->staleness(ladder, day_);
    if (staleness == 0) return solutions_.puzzle();
    if (!best || staleness < best->first) best = {staleness, start};
    ++compared;
  }
  if (!best || (best->first >= History::stale && !takes_stale_) || !solve(best->second))
    return std::nullopt;
  return solutions_.puzzle();
}

Hurdle DaySetter::test_ends(WordId start, const AnyWord& goal, std::uint32_t par) {
  if (rules_->min_detour > 0 && solutions_.detour(start, goal.text, par) < rules_->min_detour) {
    return Hurdle::detour;
  }
  if (history_->has_pair(start, goal.id)) return Hurdle::new_pair;
  const auto is_free = [this](WordId end) {
    return history_->days_from_end(end, day_) > rules_->no_repeat && !reserved_->contains(end);
  };
  const bool are_free = is_free(start) && (rules_->puzzle.to || is_free(goal.id));
  return are_free ? Hurdle::new_ladder : Hurdle::new_ends;
}

/// Whether too few words that may be shown hang together around `goal` for a ladder of `par` steps.
bool DaySetter::is_hemmed_in(WordId goal, std::uint32_t par) const {
  std::vector<WordId> found{goal};
  for (std::size_t next = 0; next < found.size() && found.size() < par; ++next) {
    for (const WordId word : index_->neighbor_ids(found[next])) {
      if (cast_.may_come_between(word) && std::ranges::find(found, word) == found.end()) {
        found.push_back(word);
      }
    }
  }
  return found.size() < par;
}

bool DaySetter::is_new_this_year(WordId word) const {
  return history_->days_from_end(word, day_) > std::max(365U, rules_->no_repeat);
}

}  // namespace ladder
