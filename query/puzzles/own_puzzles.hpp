#pragma once

// Grades and schedules the ladders that a schedule's author gives, and checks published puzzles.

#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <set>
#include <utility>

#include <ladder/schedule.hpp>

namespace ladder {

/// A key that is the same for a pair and its reverse, however they are typed.
inline auto sorted_ends(const Index& index, std::span<const std::string> words) {
  return std::set{index.normalize(words.front()), index.normalize(words.back())};
}

/// Throws Error (invalid_argument) for a puzzle with no date or no ladder.
std::set<Date> dates_of(std::span<const Puzzle> published);

/// The least and the most steps that the rules allow on a day.
std::pair<std::uint32_t, std::uint32_t> pars_of(const ScheduleRules& rules, Date day);

/// The author's own puzzles that are not published yet.
struct OwnPuzzles {
  /// Grades the rules' pairs. Throws Error (invalid_argument), naming each invalid pair.
  OwnPuzzles(const Index& index, const ScheduleRules& rules, std::span<const Puzzle> published,
             Date first);

  /// Removes the puzzle for `day`, if there is one. An undated puzzle must pass `is_fresh`.
  std::optional<Puzzle> take(const ScheduleRules& rules, Date day,
                             const std::function<bool(const Puzzle&)>& is_fresh);

  void note_unplaced();

  std::map<Date, Puzzle> dated;
  std::list<Puzzle> waiting;
  std::vector<std::string> notes;
};

}  // namespace ladder
