#pragma once

// One puzzle a day, for publishing. Calls are independent of each other.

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

/// A pair of the setter's own. Its ends need not be answers, nor keep to any rule of the schedule.
struct OwnPair {
  std::string from;
  std::string to;
  /// Without one, it takes the first free day whose par is nearest its own, and on which its ends
  /// and its ladder are fresh.
  std::optional<Date> date{};
  /// The other words of the setter's own ladder, which then sets the par. They need not be
  /// familiar.
  std::vector<std::string> between{};

  [[nodiscard]] std::vector<std::string> words() const {
    std::vector<std::string> all{from};
    all.insert(all.end(), between.begin(), between.end());
    all.push_back(to);
    return all;
  }
};

/// A plain value.
struct ScheduleRules {
  /// As for a pool, but `to` is exempt from `top`, and may end every day.
  PuzzleRules puzzle{};
  /// The par of Monday to Sunday, in place of the puzzle's `steps`; or empty. A day of a higher
  /// par is also given a higher difficulty, where the words allow.
  std::vector<std::uint32_t> week{};
  /// No end recurs within so many days. A pair never recurs.
  std::uint32_t no_repeat = 60;
  std::uint32_t min_detour = 0;  ///< The higher of this and the puzzle's applies.
  std::uint64_t seed = 0;
  std::vector<OwnPair> pairs{};
};

/// A plain value. Its text is safe to print on a terminal.
struct ScheduledDays {
  std::vector<Puzzle> puzzles;
  /// If the puzzles stop short, the day that could not be filled, and why.
  std::optional<std::string> shortfall;
  /// About own pairs that were not placed, or not on a day of their par.
  std::vector<std::string> notes;
  /// With a shortfall, the rule to relax, as docs/puzzles.md names it: "no-repeat". Static text.
  std::string_view rule{};
};

/// The puzzles of the days up to `last` that `published` lacks. They begin at `first` or at the
/// first published day, whichever is earlier; but a lone day half a year before the rest is taken
/// for a typo. Of each published puzzle, only the date and the ladder matter.
///
/// A day depends only on the index, the rules and the other days, so a schedule is the same
/// whether it is made at once or in parts. It costs a few searches of a component. Throws as
/// PuzzlePool's constructor and grade_pair do, and Error (invalid_argument) for a week that has not
/// seven pars, a published puzzle with no date or ladder, or own pairs that clash.
ScheduledDays extend_schedule(const Index& index, const ScheduleRules& rules,
                              std::span<const Puzzle> published, Date first, Date last,
                              const WorkOptions& work = {});

/// A sentence for each fault, beginning with the puzzle's date: a par or a word that no longer
/// holds, a repeated date or pair, a date out of sequence, or days missing before it. An `own`
/// puzzle needs only a legal ladder with no sensitive word. `to` is an end that need not be in the
/// dictionary.
std::vector<std::string> check_schedule(const Index& index, std::span<const Puzzle> published,
                                        const std::optional<std::string>& to = {});

}  // namespace ladder
