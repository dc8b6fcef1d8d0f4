#include <ladder/schedule.hpp>

#include <algorithm>
#include <list>
#include <map>
#include <set>
#include <utility>

#include <ladder/searcher.hpp>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"
#include "query/puzzles/day_setter.hpp"
#include "query/puzzles/history.hpp"
#include "query/puzzles/shuffle.hpp"

namespace ladder {
namespace {

[[noreturn]] void reject_schedule(const std::string& message) {
  throw Error{ErrorCode::invalid_argument, message};
}

std::uint32_t par_of(const Puzzle& puzzle) {
  return static_cast<std::uint32_t>(puzzle.ladder.size() - 1);
}

std::string ends_of(const Puzzle& puzzle) {
  return quote(puzzle.ladder.front()) + " to " + quote(puzzle.ladder.back());
}

void check_days(std::span<const Puzzle> published) {
  std::set<Date> days;
  for (const Puzzle& puzzle : published) {
    if (!puzzle.date || puzzle.ladder.size() < 2) {
      reject_schedule("A published puzzle needs its date, and a ladder of two words or more.");
    }
    if (!days.insert(*puzzle.date).second) {
      reject_schedule("Two puzzles are published for " + format_date(*puzzle.date) +
                      ". Remove one of them.");
    }
  }
}

ScheduleRules checked_schedule(const Index& index, ScheduleRules rules) {
  if (!rules.week.empty()) {
    if (rules.week.size() != 7) {
      reject_schedule("A week has seven pars, from Monday to Sunday, as in 3,4,4,5,5,6,5.");
    }
    rules.puzzle.steps = std::ranges::min(rules.week);
    rules.puzzle.max_steps = std::ranges::max(rules.week);
  }
  rules.puzzle = checked_rules(index, rules.puzzle);
  if (const auto to = index.find(rules.puzzle.to.value_or("")); to && index.roles(*to).sensitive) {
    reject_schedule(quote(*rules.puzzle.to) + " is a sensitive word, so no puzzle ends at it.");
  }
  return rules;
}

/// Completes "No puzzle for DAY: ".
std::string explain(Hurdle hurdle, const ScheduleRules& rules, const std::string& steps) {
  const std::string of_steps = " of " + steps;
  switch (hurdle) {
    case Hurdle::ends:
      return "no word may be an end. Change --letters or --top.";
    case Hurdle::steps:
      return "no two words that may be ends are " + steps + " apart. Change " +
             (rules.week.empty() ? "--steps." : "--week.");
    case Hurdle::shown_words:
      return "every shortest ladder" + of_steps + " has a word that is " +
             (rules.puzzle.top ? "rarer than --top allows, " : "") +
             "sensitive or not familiar. Ask for fewer steps" +
             (rules.puzzle.top ? ", or raise --top." : ".");
    case Hurdle::unique:
      return "every puzzle" + of_steps + " has several shortest ladders. Leave out --unique.";
    case Hurdle::detour:
      return "no puzzle" + of_steps + " has a detour of " + std::to_string(rules.min_detour) +
             ". Lower --min-detour.";
    case Hurdle::new_pair:
      return "a pair never recurs, and every pair" + of_steps +
             " that these rules allow has had its day. Allow other steps, or fewer rules.";
    case Hurdle::new_ends:
      return "every pair" + of_steps + " that is left has an end that would recur within " +
             counted(rules.no_repeat, "day") + ". Lower --no-repeat.";
    default:
      return "every puzzle" + of_steps +
             " that is left shares most of its ladder with a neighboring day. Lower --no-repeat, "
             "or allow other steps.";
  }
}

/// Fills the days in order. It refers to the index.
class Scheduler {
 public:
  Scheduler(const Index& index, const ScheduleRules& rules, std::span<const Puzzle> published)
      : index_{&index},
        rules_{checked_schedule(index, rules)},
        history_{index},
        setter_{index, rules_, history_, reserved_} {
    for (const Puzzle& puzzle : published) history_.add(puzzle);
  }

  ScheduledDays fill(Date first, Date last) {
    take_in_pairs(first);
    for (Date day = first; day <= last; day += std::chrono::days{1}) {
      std::optional<Puzzle> puzzle = own_puzzle(day);
      if (!puzzle) puzzle = found_puzzle(day);
      if (!puzzle) return std::move(made_);
      puzzle->date = day;
      history_.add(*puzzle);
      made_.puzzles.push_back(std::move(*puzzle));
    }
    for (const auto& [day, puzzle] : dated_) {
      if (day > last)
        made_.notes.push_back(ends_of(puzzle) + " still waits for " + format_date(day) + ".");
    }
    for (const Puzzle& puzzle : waiting_) {
      made_.notes.push_back(ends_of(puzzle) + " still waits for a day that suits it.");
    }
    return std::move(made_);
  }

 private:
  using Pars = std::pair<std::uint32_t, std::uint32_t>;

  [[nodiscard]] Pars pars_of(Date day) const {
    if (rules_.week.empty()) return {rules_.puzzle.steps, rules_.puzzle.last_steps()};
    const std::uint32_t par = rules_.week[std::chrono::weekday{day}.iso_encoding() - 1];
    return {par, par};
  }

  /// How far the day's par is from the puzzle's.
  [[nodiscard]] std::uint32_t misfit(const Puzzle& puzzle, Date day) const {
    const auto [least, most] = pars_of(day);
    const std::uint32_t par = par_of(puzzle);
    return par < least ? least - par : par - std::min(par, most);
  }

  /// Those with a date join the history at once, so that the days before them keep clear.
  void take_in_pairs(Date first) {
    std::set<std::pair<std::string, std::string>> seen;
    std::string unfit;  // A sentence for each, so that one run finds them all.
    for (const OwnPair& pair : rules_.pairs) {
      check_cancelled();
      const std::vector<std::string> ends{index_->normalize(pair.from), index_->normalize(pair.to)};
      const std::string name = quote(pair.from) + " to " + quote(pair.to);
      if (!seen.insert(std::minmax(ends[0], ends[1])).second) {
        reject_schedule(name + " is among the pairs twice, and a pair never recurs. Remove one.");
      }
      const std::vector<WordId> ids = history_.ids_of(ends);
      if (history_.has_pair(ids[0], ids[1])) {
        if (pair.date >= first)
          made_.notes.push_back(name + " has had its day, so it is left out.");
      } else if (pair.date && *pair.date < first) {
        made_.notes.push_back(name + " is left out: the new days begin after " +
                              format_date(*pair.date) + ".");
      } else {
        unfit += take_in(pair);
      }
    }
    if (!unfit.empty()) reject_schedule(unfit.substr(1));
    reserve_waiting_ends();
  }

  /// Returns a space and the reason, if the pair is unfit.
  std::string take_in(const OwnPair& pair) try {
    Puzzle puzzle = grade_pair(*index_, pair.from, pair.to);
    puzzle.date = pair.date;
    if (!pair.date) {
      waiting_.push_back(std::move(puzzle));
    } else if (history_.has_day(*pair.date)) {
      return " Two pairs are for " + format_date(*pair.date) + ". Move one of them.";
    } else {
      history_.add(puzzle);
      dated_.emplace(*pair.date, std::move(puzzle));
    }
    return "";
  } catch (const Error& error) {
    if (error.code() != ErrorCode::invalid_argument) throw;
    return std::string{" "} + error.what();
  }

  void reserve_waiting_ends() {
    reserved_.clear();
    for (const Puzzle& puzzle : waiting_) {
      const std::vector<WordId> ladder = history_.ids_of(puzzle.ladder);
      reserved_.insert({ladder.front(), ladder.back()});
    }
  }

  [[nodiscard]] bool suits(const Puzzle& puzzle, Date day) const {
    for (int later = 1; later < 7; ++later) {
      if (misfit(puzzle, day + std::chrono::days{later}) < misfit(puzzle, day)) return false;
    }
    const std::vector<WordId> ladder = history_.ids_of(puzzle.ladder);
    const auto is_free = [&](WordId end) {
      return history_.days_from_end(end, day) > rules_.no_repeat ||
             index_->word(end) == rules_.puzzle.to;
    };
    return is_free(ladder.front()) && is_free(ladder.back()) &&
           !history_.echoes_neighbor(ladder, day);
  }

  std::optional<Puzzle> own_puzzle(Date day) {
    std::optional<Puzzle> puzzle;
    const auto is_due = [&](const Puzzle& other) { return suits(other, day); };
    if (const auto dated = dated_.find(day); dated != dated_.end()) {
      puzzle = dated->second;
    } else if (const auto due = std::ranges::find_if(waiting_, is_due); due != waiting_.end()) {
      puzzle = std::move(*due);
      waiting_.erase(due);
      reserve_waiting_ends();
    }
    if (puzzle && misfit(*puzzle, day) > 0) {
      made_.notes.push_back(format_date(day) + ": " + ends_of(*puzzle) + " takes " +
                            counted(par_of(*puzzle), "step") + ", which is not that day's par.");
    }
    return puzzle;
  }

  /// Of a range of pars, each day starts with one that the seed picks.
  std::optional<Puzzle> found_puzzle(Date day) {
    const auto [least, asked] = pars_of(day);
    const auto longest = static_cast<std::uint32_t>(index_->info().largest_component);
    const std::uint32_t pars = std::clamp(longest, least, asked) - least + 1;
    const std::uint64_t pick =
        mix(~rules_.seed, static_cast<std::uint64_t>(day.time_since_epoch().count())) % pars;
    Hurdle furthest = Hurdle::ends;
    for (std::uint32_t turn = 0; turn < pars; ++turn) {
      const auto par = static_cast<std::uint32_t>(least + (pick + turn) % pars);
      if (std::optional<Puzzle> puzzle = setter_.set(day, par, furthest)) return puzzle;
    }
    const std::string steps =
        (least < asked ? std::to_string(least) + " to " : "") + counted(asked, "step");
    made_.shortfall = "No puzzle for " + format_date(day) + ": " + explain(furthest, rules_, steps);
    return std::nullopt;
  }

  const Index* index_;
  ScheduleRules rules_;
  History history_;
  std::map<Date, Puzzle> dated_;
  std::list<Puzzle> waiting_;
  std::set<WordId> reserved_;  // The ends of those that wait.
  DaySetter setter_;
  ScheduledDays made_;
};

/// What no longer holds; empty if all does.
std::string fault_of(const Puzzle& puzzle, Searcher& searcher, const std::string& to) {
  const Index& index = searcher.index();
  const std::vector<std::string>& words = puzzle.ladder;
  for (const std::string& word : words) {
    const std::optional<WordId> id = index.find(word);
    if (!id && &word == &words.back() && word == to) continue;
    if (!id) return quote(word) + " is not in the dictionary";
    if (index.roles(*id).sensitive) return quote(word) + " is a sensitive word";
    const bool is_end = &word == &words.front() || &word == &words.back();
    if (!is_end && index.info().has_familiar && !index.roles(*id).familiar) {
      return quote(word) + " is not a familiar word";
    }
  }
  const Verdict verdict = searcher.check(words);
  if (!verdict.valid()) return "its ladder is not legal";
  if (verdict.shortest_length == words.size()) return "";
  return "par is now " + std::to_string(verdict.shortest_length - 1) + ", not " +
         std::to_string(par_of(puzzle));
}

}  // namespace

ScheduledDays extend_schedule(const Index& index, const ScheduleRules& rules,
                              std::span<const Puzzle> published, Date first, Date last) {
  check_days(published);
  if (!published.empty()) {
    first = *std::ranges::max_element(published, {}, &Puzzle::date)->date + std::chrono::days{1};
  }
  return Scheduler{index, rules, published}.fill(first, last);
}

std::vector<std::string> check_schedule(const Index& index, std::span<const Puzzle> published,
                                        const std::optional<std::string>& to) {
  check_days(published);
  Searcher searcher{index};
  const std::string goal = index.normalize(to.value_or(""));
  std::vector<std::string> faults;
  for (const Puzzle& puzzle : published) {
    check_cancelled();
    const std::string fault = fault_of(puzzle, searcher, goal);
    if (fault.empty()) continue;
    faults.push_back(format_date(puzzle.date.value()) + ", " + ends_of(puzzle) + ": " + fault +
                     ".");
  }
  return faults;
}

}  // namespace ladder
