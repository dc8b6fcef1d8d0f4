#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <ladder/schedule.hpp>

#include "query/puzzles/history.hpp"
#include "query/puzzles/partners.hpp"
#include "query/puzzles/solutions.hpp"

namespace ladder {

/// Finds the puzzle of one day at a time, without counting a pool: it tries goals in an order that
/// the seed and the day settle, and takes the first that has a fit start. It refers to its
/// arguments, and holds one thread's buffers.
///
/// What it remembers from one call to the next only saves time, and never changes a result.
class DaySetter {
 public:
  /// `rules` are checked. No puzzle ends at a word of `reserved`.
  DaySetter(const Index& index, const ScheduleRules& rules, const History& history,
            const std::set<WordId>& reserved);

  /// Nothing if no puzzle of this par keeps to the rules; `furthest` is then raised to the one
  /// that binds.
  std::optional<Puzzle> set(Date day, std::uint32_t par, Hurdle& furthest);

 private:
  /// The goals for one par and one limit on ranks.
  struct Goals {
    PuzzleRules rules;
    std::vector<WordId> words;
    /// For each word, false once it is known to have no puzzle, whatever the history.
    std::vector<bool> is_hopeful;
    std::size_t failures = 0;
    Hurdle furthest = Hurdle::ends;  // Of those that have none.
  };

  Goals& goals_for(std::uint32_t par, std::uint32_t top);
  std::optional<Puzzle> search(Goals& goals);
  std::optional<Puzzle> try_goal(Goals& goals, WordId goal);
  std::optional<Puzzle> choose_start(const AnyWord& goal, const PuzzleRules& rules,
                                     Hurdle& reached);
  [[nodiscard]] Hurdle test_ends(WordId start, const AnyWord& goal, std::uint32_t par);
  [[nodiscard]] bool is_hemmed_in(WordId goal, std::uint32_t par) const;
  [[nodiscard]] bool is_new_this_year(WordId word) const;

  const Index* index_;
  const ScheduleRules* rules_;
  const History* history_;
  const std::set<WordId>* reserved_;
  Cast cast_;
  std::vector<std::uint32_t> tops_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, Goals> goals_;
  PartnerFinder finder_;
  Solutions solutions_;
  Date day_{};
  std::uint64_t key_ = 0;
  bool takes_stale_ = true;
  Hurdle furthest_ = Hurdle::ends;
};

}  // namespace ladder
