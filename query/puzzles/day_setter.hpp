#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include <ladder/schedule.hpp>

#include "query/puzzles/history.hpp"
#include "query/puzzles/partners.hpp"
#include "query/puzzles/solutions.hpp"

namespace ladder {

/// Finds the puzzle of one day at a time, without counting a pool. It tries goals in an order that
/// the seed and the day settle, and gives each puzzle that meets the rules a penalty for what an
/// editor would dislike. The more goals it has tried, the higher the penalty that it settles for.
///
/// It refers to its arguments, and holds one thread's buffers. What it remembers from one call to
/// the next only saves time, and never changes a puzzle.
class DaySetter {
 public:
  /// One day's search.
  struct Day {
    Date date;
    std::vector<WordId> reserved;  ///< Ends to leave for other days, if it can.
    std::optional<Puzzle> best{};
    std::size_t penalty = SIZE_MAX;  ///< Of `best`.
    Rule furthest = Rule::ends;      ///< With no puzzle, the rule to relax.
    std::size_t vain_work = 0;       ///< Spent on goals whose puzzles all had the wrong grades.

    /// Grades cannot be tested in bulk, so a search for rare ones ends within a second.
    [[nodiscard]] bool gave_up() const { return !best && vain_work > 6'000'000; }
  };

  /// `rules` are checked.
  DaySetter(const Index& index, const ScheduleRules& rules, const ShownWords& shown,
            const History& history, const WorkOptions& work);

  /// Looks for a puzzle of this par.
  void search(Day& day, std::uint32_t par);

  /// Whether the rule against recurring ends lets this word be one on that day.
  [[nodiscard]] bool is_free(WordId end, Date date) const;

 private:
  /// The goals for one par and one limit on ranks.
  struct Goals {
    PuzzleRules rules;
    std::vector<AnyWord> words;
    std::vector<Rule>
        obstacles;  // For each goal, a rule that it fails on any day, if one is known.
  };

  Goals& goals_for(std::uint32_t par, std::uint32_t top);
  void search_goals(Day& day, Goals& goals);
  Rule try_goal(Day& day, const AnyWord& goal, const PuzzleRules& rules);
  [[nodiscard]] std::size_t end_penalty(WordId end, const Day& day) const;
  [[nodiscard]] std::size_t ladder_penalty(Date date, const History::Overlap& overlap);
  void sample_difficulty(std::uint32_t par);
  [[nodiscard]] bool has_difficulty_of(std::size_t par);

  const Index* index_;
  const ScheduleRules* rules_;
  const ShownWords* shown_;
  const History* history_;
  const WorkOptions* work_;
  std::vector<std::uint32_t> tops_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, Goals> goals_;
  std::map<std::size_t, std::uint32_t> medians_;  // Of difficulty, for each par of a week.
  PartnerFinder finder_;
  Solutions solutions_;
  std::uint64_t key_ = 0;  // Of the day's shuffles.
};

}  // namespace ladder
