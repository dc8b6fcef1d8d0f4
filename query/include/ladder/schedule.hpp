#pragma once

// One puzzle a day, for publishing. The types are plain values, and the functions are thread-safe.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/date.hpp>
#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/work_options.hpp>

namespace ladder {

/// A puzzle that the schedule's author chooses. The schedule's rules for ends do not apply to it.
struct OwnPair {
  std::string from;
  std::string to;
  /// Without a date, it gets the first free day whose par is closest to its own, and on which it
  /// repeats neither a recent end nor most of an adjacent day's ladder.
  std::optional<Date> date{};
  /// Optional: the words between the ends. They then set the par, and need not be familiar.
  std::vector<std::string> between{};

  [[nodiscard]] std::vector<std::string> words() const {
    std::vector<std::string> all{from};
    all.insert(all.end(), between.begin(), between.end());
    all.push_back(to);
    return all;
  }
};

struct ScheduleRules {
  /// As for a pool, but `to` is exempt from `top`, and may end every day.
  PuzzleRules puzzle{};
  /// Empty, or the pars of Monday to Sunday, which replace `puzzle.steps`. Days with a higher par
  /// also get a higher difficulty, where the dictionary allows.
  std::vector<std::uint32_t> week{};
  /// No word is an end twice within this many days. A pair is never repeated.
  std::uint32_t no_repeat = 60;
  std::uint32_t min_detour = 0;  ///< The higher of this and `puzzle.min_detour` applies.
  std::uint64_t seed = 0;
  std::vector<OwnPair> pairs{};
};

/// The result of extend_schedule. Its messages are safe to print on a terminal.
struct ScheduledDays {
  std::vector<Puzzle> puzzles;
  /// Set if generation stopped early: a message with the day that could not be filled, and why.
  std::optional<std::string> shortfall;
  /// Warnings about own pairs that got no day, or a day with a different par.
  std::vector<std::string> notes;
  /// With a shortfall, the name of the option to relax, such as "no-repeat". A static string.
  std::string_view rule{};
};

/// Generates a puzzle for each day up to `last` that `published` lacks. It starts at `first` or at
/// the first published day, whichever is earlier, but ignores a lone day half a year before the
/// rest, as a likely typo. Only the date and the ladder of a published puzzle are used.
///
/// A day's puzzle depends only on the index, the rules and the other days, so a schedule is the
/// same whether it is generated at once or in parts. Each day costs a few searches. Throws as
/// PuzzlePool's constructor and grade_pair do, and Error (invalid_argument) for a `week` that does
/// not have seven pars, a published puzzle with no date or ladder, or conflicting own pairs.
ScheduledDays extend_schedule(const Index& index, const ScheduleRules& rules,
                              std::span<const Puzzle> published, Date first, Date last,
                              const WorkOptions& work = {});

/// Returns a message for each problem, starting with the puzzle's date: a par or word that is no
/// longer valid, a repeated date or pair, a date out of sequence, or a gap. An `own` puzzle needs
/// only a legal ladder with no sensitive word. `to` is an end that need not be in the dictionary.
/// Throws Error: invalid_word, or invalid_argument for a puzzle with no date or ladder.
std::vector<std::string> check_schedule(const Index& index, std::span<const Puzzle> published,
                                        const std::optional<std::string>& to = {});

}  // namespace ladder
