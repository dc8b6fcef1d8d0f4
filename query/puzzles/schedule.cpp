#include <ladder/schedule.hpp>

#include <algorithm>
#include <iterator>
#include <list>
#include <map>
#include <set>
#include <utility>

#include <ladder/searcher.hpp>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"
#include "query/puzzles/day_setter.hpp"
#include "query/puzzles/history.hpp"
#include "query/puzzles/own_puzzle.hpp"
#include "query/puzzles/shuffle.hpp"

namespace ladder {
namespace {

constexpr std::chrono::days one_day{1};

std::uint32_t par_of(const Puzzle& puzzle) {
  return static_cast<std::uint32_t>(puzzle.ladder.size() - 1);
}

std::set<Date> dates_of(std::span<const Puzzle> published) {
  std::set<Date> dates;
  for (const Puzzle& puzzle : published) {
    if (!puzzle.date || puzzle.ladder.size() < 2) {
      reject_request("A published puzzle needs its date, and a ladder of two words or more.");
    }
    dates.insert(*puzzle.date);
  }
  return dates;
}

ScheduleRules checked_schedule(const Index& index, ScheduleRules rules) {
  if (!rules.week.empty()) {
    if (rules.week.size() != 7) {
      reject_request("A week has seven pars, from Monday to Sunday, as in 3,4,4,5,5,6,5.");
    }
    rules.puzzle.steps = std::ranges::min(rules.week);
    rules.puzzle.max_steps = std::ranges::max(rules.week);
  }
  rules.puzzle.min_detour = std::max(rules.puzzle.min_detour, rules.min_detour);
  rules.puzzle = checked_rules(index, rules.puzzle);
  const WordId to = index.find(rules.puzzle.to.value_or("")).value_or(no_word);
  if (ShownWords{index, rules.puzzle.avoid}.bars(to)) {
    reject_request(quote(*rules.puzzle.to) + " is sensitive or avoided, so no puzzle ends at it.");
  }
  return rules;
}

/// Why a day has no puzzle of so many `steps`, and the name of the rule to relax.
std::pair<std::string, std::string_view> explain(const DaySetter::Day& day,
                                                 const ScheduleRules& rules,
                                                 const std::string& steps) {
  const std::string_view par = rules.week.empty() ? "steps" : "week";
  const std::string no_puzzle =
      "no puzzle of " + steps + (day.gave_up() ? " in a large sample" : "");
  const PuzzleRules& puzzle = rules.puzzle;
  switch (day.furthest) {
    case Rule::ends:
      return {"no word may be an end", puzzle.letters ? "letters" : puzzle.top ? "top" : "avoid"};
    case Rule::steps:
      return {"no two words that may be ends are " + steps + " apart", par};
    case Rule::shown_words:
      return {"every shortest ladder of " + steps + " has a word that is " +
                  (puzzle.top ? "too rare, " : "") + (puzzle.avoid.empty() ? "" : "avoided, ") +
                  "sensitive or not familiar",
              puzzle.top ? "top" : par};
    case Rule::unique:
      return {"every puzzle of " + steps + " has several shortest ladders", "unique"};
    case Rule::detour:
      return {no_puzzle + " has a detour of " + std::to_string(puzzle.min_detour), "min-detour"};
    case Rule::difficulty:
      return {no_puzzle + " has that difficulty", "difficulty"};
    case Rule::new_pair:
      return {"a pair never recurs, and every pair of " + steps + " has had its day", par};
    case Rule::new_ends:
      return {"every pair of " + steps + " that is left has an end that would recur within " +
                  counted(rules.no_repeat, "day"),
              "no-repeat"};
    default:
      return {"every puzzle of " + steps +
                  " that is left shares most of its ladder with a neighboring day",
              par};
  }
}

/// Fills the days in order. It refers to the index.
class Scheduler {
 public:
  Scheduler(const Index& index, const ScheduleRules& rules, std::span<const Puzzle> published,
            const WorkOptions& work)
      : index_{&index},
        work_{&work},
        rules_{checked_schedule(index, rules)},
        shown_{index, rules_.puzzle.avoid},
        history_{index},
        setter_{index, rules_, shown_, history_, work} {
    for (const Puzzle& puzzle : published) history_.add(puzzle);
  }

  ScheduledDays fill(Date first, Date last) {
    take_in_pairs(first);
    for (Date day = first; day <= last; day += one_day) {
      if (work_->progress)
        work_->progress("Setting days", (day - first).count(), (last - first).count());
      if (history_.has_day(day) && !dated_.contains(day)) continue;
      std::optional<Puzzle> puzzle = due_puzzle(day);
      if (!puzzle) puzzle = generated_puzzle(day);
      if (!puzzle) return std::move(made_);
      puzzle->date = day;
      history_.add(*puzzle);
      made_.puzzles.push_back(std::move(*puzzle));
    }
    for (const auto& [day, puzzle] : dated_) {
      if (day > last) note(puzzle.ladder, "still waits for " + format_date(day));
    }
    if (waiting_.empty()) return std::move(made_);
    const std::string others =
        waiting_.size() == 1 ? "" : ", with " + counted(waiting_.size() - 1, "other pair");
    note(waiting_.front().ladder, "still waits for a day that suits it" + others);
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

  void note(std::span<const std::string> words, const std::string& text) {
    made_.notes.push_back(ends_of(words) + ' ' + text + '.');
  }

  void take_in_pairs(Date first) {
    const History published = history_;
    std::set<std::pair<std::string, std::string>> seen;
    std::string unfit;  // A sentence for each, so that one run finds them all.
    for (const OwnPair& pair : rules_.pairs) {
      check_cancelled();
      const std::vector<std::string> words = pair.words();
      const std::vector<WordId> ids = history_.ids_of(words);
      if (published.has_pair(ids.front(), ids.back())) {
        if (pair.date >= first && !published.has_day(*pair.date))
          note(words, "has had its day, so it is left out");
      } else if (!seen.insert(sorted_ends(*index_, words)).second) {
        unfit += ' ' + ends_of(words) + " is among the pairs twice, and a pair never recurs.";
      } else if (pair.date && (*pair.date < first || published.has_day(*pair.date))) {
        note(words, "is left out: " + format_date(*pair.date) + " is not a new day");
      } else {
        unfit += take_in(words, pair.date);
      }
    }
    if (!unfit.empty()) reject_request(unfit.substr(1));
  }

  /// One with a date joins the history at once, so that the days before it keep clear. Returns a
  /// space and the reason, if the pair is unfit.
  std::string take_in(std::span<const std::string> words, std::optional<Date> date) try {
    std::optional<Puzzle> puzzle = own_puzzle(*index_, shown_, words);
    if (!puzzle) {
      note(words, "is left out: it would show an avoided word");
    } else if (!date) {
      waiting_.push_back(std::move(*puzzle));
    } else if (history_.has_day(*date)) {
      return " Two pairs are for " + format_date(*date) + ". Move one of them.";
    } else {
      puzzle->date = date;
      history_.add(*puzzle);
      dated_.emplace(*date, std::move(*puzzle));
    }
    return "";
  } catch (const Error& error) {
    if (error.code() != ErrorCode::invalid_argument) throw;
    return std::string{" "} + error.what();
  }

  [[nodiscard]] bool suits(const Puzzle& puzzle, Date day) const {
    for (int later = 1; later < 7; ++later) {
      if (misfit(puzzle, day + later * one_day) < misfit(puzzle, day)) return false;
    }
    const std::vector<WordId> ladder = history_.ids_of(puzzle.ladder);
    return setter_.is_free(ladder.front(), day) && setter_.is_free(ladder.back(), day) &&
           !history_.overlap(ladder, day).echoes_neighbor;
  }

  /// The setter's puzzle for the day, if any.
  std::optional<Puzzle> due_puzzle(Date day) {
    std::optional<Puzzle> puzzle;
    const auto is_due = [&](const Puzzle& other) { return suits(other, day); };
    if (const auto dated = dated_.find(day); dated != dated_.end()) {
      puzzle = dated->second;
    } else if (const auto due = std::ranges::find_if(waiting_, is_due); due != waiting_.end()) {
      puzzle = std::move(*due);
      waiting_.erase(due);
    }
    if (puzzle && misfit(*puzzle, day) > 0) {
      note(puzzle->ladder, "takes " + counted(par_of(*puzzle), "step") +
                               ", which is not the par of " + format_date(day));
    }
    return puzzle;
  }

  /// Of a range of pars, each day starts with one that the seed picks.
  std::optional<Puzzle> generated_puzzle(Date date) {
    DaySetter::Day day{date, {}};
    // Only the next few pairs reserve their ends: a long queue would reserve every word.
    for (auto next = waiting_.begin(); next != waiting_.end() && day.reserved.size() < 28; ++next) {
      const std::vector<WordId> ladder = history_.ids_of(next->ladder);
      day.reserved.insert(day.reserved.end(), {ladder.front(), ladder.back()});
    }
    const auto [least, asked] = pars_of(date);
    const auto longest = static_cast<std::uint32_t>(index_->info().largest_component);
    const std::uint32_t pars = std::clamp(longest, least, asked) - least + 1;
    const std::uint64_t pick =
        mix(~rules_.seed, static_cast<std::uint64_t>(date.time_since_epoch().count())) % pars;
    for (std::uint32_t turn = 0; turn < pars && !day.best && !day.gave_up(); ++turn) {
      setter_.search(day, static_cast<std::uint32_t>(least + (pick + turn) % pars));
    }
    if (day.best) return std::move(day.best);
    const auto [reason, rule] =
        explain(day, rules_,
                (least < asked ? std::to_string(least) + " to " : "") + counted(asked, "step"));
    made_.shortfall = "No puzzle for " + format_date(date) + ": " + reason + ".";
    made_.rule = rule;
    return std::nullopt;
  }

  const Index* index_;
  const WorkOptions* work_;
  ScheduleRules rules_;
  ShownWords shown_;
  History history_;
  std::map<Date, Puzzle> dated_;
  std::list<Puzzle> waiting_;
  DaySetter setter_;
  ScheduledDays made_;
};

/// What no longer holds, as a clause; empty if all does.
std::string fault_of(const Puzzle& puzzle, Searcher& searcher, const std::string& to) {
  const Index& index = searcher.index();
  const Verdict verdict = searcher.check(puzzle.ladder);
  if (std::string fault = fault_in(index, verdict, to); !fault.empty() || puzzle.own) return fault;
  for (const std::string& word : std::span{verdict.words}.subspan(1, par_of(puzzle) - 1)) {
    if (ShownWords{index}.may_come_between(*index.find(word))) continue;
    return quote(word) + " is not a familiar word";
  }
  if (verdict.shortest_length == verdict.words.size()) return "";
  return "par is now " + std::to_string(verdict.shortest_length - 1) + ", not " +
         std::to_string(par_of(puzzle));
}

}  // namespace

ScheduledDays extend_schedule(const Index& index, const ScheduleRules& rules,
                              std::span<const Puzzle> published, Date first, Date last,
                              const WorkOptions& work) {
  // A mistyped year must not fill the years between it and the schedule.
  const std::set<Date> dates = dates_of(published);
  const auto start = std::ranges::adjacent_find(
      dates, [&](Date day, Date next) { return next - day < 180 * one_day || next > last; });
  if (!dates.empty()) first = std::min(first, start == dates.end() ? *dates.rbegin() : *start);
  return Scheduler{index, rules, published, work}.fill(first, last);
}

std::vector<std::string> check_schedule(const Index& index, std::span<const Puzzle> published,
                                        const std::optional<std::string>& to) {
  const std::set<Date> dates = dates_of(published);
  const std::string goal = index.normalize(to.value_or(""));
  Searcher searcher{index, {.require = Require::none}};
  std::set<Date> seen;
  std::map<std::pair<std::string, std::string>, Date> pairs;
  std::vector<std::string> faults;
  for (std::size_t i = 0; i < published.size(); ++i) {
    check_cancelled();
    const Puzzle& puzzle = published[i];
    const Date date = *puzzle.date;
    const auto report = [&](const std::string& fault) {
      if (!fault.empty())
        faults.push_back(format_date(date) + ", " + ends_of(puzzle.ladder) + ": " + fault + ".");
    };
    report(fault_of(puzzle, searcher, goal));
    if (!seen.insert(date).second) report("another puzzle has this date");
    const auto [pair, is_new] = pairs.emplace(sorted_ends(index, puzzle.ladder), date);
    if (!is_new) report("this pair is also that of " + format_date(pair->second));

    const Date expected = i == 0 ? date : *published[i - 1].date + one_day;
    if (date != expected && i + 1 < published.size() &&
        published[i + 1].date == expected + one_day) {
      report("it stands where " + format_date(expected) + " belongs, so its date may be mistyped");
    } else if (date != *dates.begin() && !dates.contains(date - one_day)) {
      report("no day is set between " + format_date(*std::prev(dates.find(date))) +
             " and this one");
    }
  }
  return faults;
}

}  // namespace ladder
