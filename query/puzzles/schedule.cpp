#include <ladder/schedule.hpp>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"
#include "query/puzzles/history.hpp"
#include "query/puzzles/own_puzzles.hpp"
#include "query/puzzles/puzzle_search.hpp"

namespace ladder {
namespace {

/// Each penalty outweighs any sum of the smaller ones. The smallest is History::Overlap's weight.
namespace penalties {
constexpr std::size_t inflection = 64;
constexpr std::size_t used_end = 1 << 16;     ///< Within a year.
constexpr std::size_t near_repeat = 1 << 20;  ///< Three words of a recent day, or a reserved end.
constexpr std::size_t flaw = 1 << 24;  ///< A used run, three inflections, or the wrong difficulty.
}  // namespace penalties

/// A day accepts a puzzle whose penalty is below this. Larger searches count as more effort.
std::size_t tolerance(std::size_t effort) {
  if (effort >= 128) return SIZE_MAX;
  if (effort >= 16) return penalties::flaw;
  return effort >= 4 ? penalties::near_repeat : penalties::used_end;
}

ScheduleRules checked_schedule(const Index& index, ScheduleRules rules) {
  if (!rules.week.empty()) {
    if (rules.week.size() != 7) {
      refuse("A week has seven pars, from Monday to Sunday, as in 3,4,4,5,5,6,5.");
    }
    rules.puzzle.steps = std::ranges::min(rules.week);
    rules.puzzle.max_steps = std::ranges::max(rules.week);
  }
  rules.puzzle.min_detour = std::max(rules.puzzle.min_detour, rules.min_detour);
  rules.puzzle = checked_rules(index, rules.puzzle);
  return rules;
}

/// Generates one day at a time, without counting a pool. It tries goals in an order that depends on
/// the seed and the day, and gives each puzzle that meets the rules a penalty for what an editor
/// would dislike. The more goals it has tried, the higher the penalty that it accepts.
///
/// It refers to its arguments. Apart from the history, its state between days is only a cache.
class DayGenerator {
 public:
  DayGenerator(const Index& index, const ScheduleRules& rules, const WorkOptions& work)
      : index_{index}, rules_{rules}, work_{work} {
    if (shown_.excludes(to_)) {
      refuse(quote(*rules.puzzle.to) + " is sensitive or avoided, so no puzzle ends at it.");
    }
    for (const auto par : std::set(rules.week.begin(), rules.week.end())) sample_difficulty(par);
  }

  void add(Date date, const Puzzle& puzzle) { history_.add(date, ids_of(puzzle)); }

  /// Whether the rules against repeats allow a puzzle on that day.
  [[nodiscard]] bool is_fresh(const Puzzle& puzzle, Date date) const {
    const std::vector<WordId> ladder = ids_of(puzzle);
    return is_free(ladder.front(), date) && is_free(ladder.back(), date) &&
           !history_.overlap(ladder, date).repeats_neighbor;
  }

  /// Given a range of pars, each day first tries one that the seed picks.
  std::optional<Puzzle> generate(Date date, const std::list<Puzzle>& waiting) {
    const auto number = static_cast<std::uint64_t>(date.time_since_epoch().count());
    day_ = {date, mix(mix(0, rules_.seed), number)};
    // Only the next few pairs reserve their ends: a long queue would reserve every word.
    for (auto next = waiting.begin(); next != waiting.end() && day_.reserved.size() < 28; ++next) {
      day_.reserved.insert(day_.reserved.end(), {ids_of(*next).front(), ids_of(*next).back()});
    }
    const auto [least, most] = pars_of(rules_, date);
    const auto longest = static_cast<std::uint32_t>(index_.info().largest_component);
    const std::uint32_t pars = std::clamp(longest, least, most) - least + 1;
    const std::uint64_t pick = mix(~rules_.seed, number) % pars;
    for (std::uint32_t turn = 0; turn < pars; ++turn) {
      const auto par = static_cast<std::uint32_t>(least + (pick + turn) % pars);
      // Words that are not neighbors are at least two edits apart, unless they sound alike.
      if (rules_.puzzle.min_detour > par - std::min(par, 2U) && !index_.info().spelling.sounds) {
        day_.furthest = std::max(day_.furthest, Rule::detour);
        continue;
      }
      for (const std::uint32_t top : tops_) {
        search_goals(goals_for(par, top));
        if (day_.best || day_.gave_up()) return day_.best;
      }
    }
    return std::nullopt;
  }

  /// Why the last day has no puzzle, and the name of the rule to relax.
  [[nodiscard]] std::pair<std::string, std::string_view> explain() const {
    const PuzzleRules& puzzle = rules_.puzzle;
    const auto [least, most] = pars_of(rules_, day_.date);
    const std::string steps =
        (least < most ? std::to_string(least) + " to " : "") + counted(most, "step");
    const std::string none = "no puzzle of " + steps + (day_.gave_up() ? " in a large sample" : "");
    const std::string unused = "every unused puzzle of " + steps;
    const std::string_view par = rules_.week.empty() ? "steps" : "week";
    switch (day_.furthest) {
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
        return {none + " has a detour of " + std::to_string(puzzle.min_detour), "min-detour"};
      case Rule::difficulty:
        return {none + " has that difficulty", "difficulty"};
      case Rule::new_pair:
        return {"a pair never recurs, and every pair of " + steps + " has been used", par};
      case Rule::new_ends:
        return {unused + " repeats an end within " + counted(rules_.no_repeat, "day"), "no-repeat"};
      default:
        return {unused + " shares most of its ladder with a neighboring day", par};
    }
  }

 private:
  struct Day {
    Date date;
    std::uint64_t key = 0;           ///< The key of its shuffles.
    std::vector<WordId> reserved{};  ///< Ends to leave for other days, if possible.
    std::optional<Puzzle> best{};
    std::size_t penalty = SIZE_MAX;  ///< Of `best`.
    Rule furthest = Rule::ends;      ///< With no puzzle, the rule to relax.
    std::size_t wasted_work = 0;     ///< Spent on goals whose puzzles all had the wrong grades.

    /// Grades cannot be tested in bulk, so a search for rare ones gives up after about a second.
    [[nodiscard]] bool gave_up() const { return !best && wasted_work > 6'000'000; }
  };

  /// The goals for one par and one limit on ranks.
  struct Goals {
    PuzzleRules rules;
    std::vector<AnyWord> words{};
    std::vector<Rule> obstacles{};  ///< For each goal, a rule that it is known to fail.
  };

  Goals& goals_for(std::uint32_t par, std::uint32_t top) {
    const auto [entry, is_new] = goals_.try_emplace({par, top});
    auto& [rules, words, obstacles] = entry->second;
    if (!is_new) return entry->second;
    rules = rules_.puzzle;
    rules.max_steps = rules.steps = par;
    if (top != any_rank) rules.top = top;
    if (rules.to) words.push_back({*rules.to, to_});
    for (WordId word = 0; word < index_.size() && !rules.to; ++word) {
      check_cancelled(word);
      if (!shown_.may_end(word, rules)) continue;
      // Components come largest first. If all are too small, keep one goal to explain the failure.
      const bool is_too_small = index_.component(word).size <= par;
      if (!is_too_small || words.empty()) words.push_back({index_.word(word), word});
      if (is_too_small) break;
    }
    obstacles.resize(words.size(), Rule::none);
    return entry->second;
  }

  void search_goals(Goals& goals) {
    const std::size_t size = goals.words.size();
    const std::size_t most_turns = 64 + (1 << 24) / (index_.info().largest_component + 1);
    std::ranges::replace(goals.obstacles, Rule::new_ends, Rule::none);  // Valid for one day only.
    std::size_t failures = 0;
    std::size_t effort = 0;
    for (std::size_t turn = 0; turn < size && !day_.gave_up(); ++turn) {
      check_cancelled();
      if (day_.best && (day_.penalty < tolerance(effort) || turn >= most_turns)) return;
      const auto position = static_cast<std::size_t>(shuffled(turn, size, day_.key));
      const AnyWord& goal = goals.words[position];
      if (end_penalty(goal.id) >= day_.penalty) continue;
      if (day_.furthest >= Rule::new_ends && !is_free(goal.id, day_.date)) continue;

      const bool is_tried = goals.obstacles[position] == Rule::none;
      const Rule reached = is_tried ? try_goal(goal, goals.rules) : goals.obstacles[position];
      day_.furthest = std::max(day_.furthest, reached);
      if (reached <= Rule::difficulty) goals.obstacles[position] = reached;
      if (reached == Rule::none)
        effort += 1 + search_.words_reached() / 8192 + goals.rules.steps / 8;
      if (!is_tried || day_.best || is_grade(reached) || ++failures != 32 + size / 2048) continue;
      // After this many failures, it is faster to test all the goals at once.
      const auto is_free_today = [&](WordId end) { return is_free(end, day_.date); };
      const auto rules = rules_reached(index_, goals.rules, shown_, is_free_today, work_);
      for (std::size_t i = 0; i < size; ++i) {
        goals.obstacles[i] = std::min(goals.obstacles[i], rules[goals.words[i].id]);
      }
    }
  }

  /// Compares up to 16 puzzles, and returns the last rule that any start reached.
  Rule try_goal(const AnyWord& goal, const PuzzleRules& rules) {
    // Starts are tried in order of penalty. A heap avoids sorting those that are never tried.
    std::vector<std::pair<std::uint64_t, WordId>> starts;
    for (const auto& [word, rarity] : search_.partners_of(goal, rules)) {
      starts.emplace_back(std::uint64_t{end_penalty(word)} << 32 | mix(day_.key, word) >> 32, word);
    }
    std::ranges::make_heap(starts, std::greater{});
    const std::size_t wasted_before = day_.wasted_work;
    day_.wasted_work += search_.words_reached() + starts.size();

    Rule reached = search_.furthest();
    for (int compared = 0; compared < 16 && !starts.empty(); starts.pop_back()) {
      check_cancelled();
      std::ranges::pop_heap(starts, std::greater{});
      const WordId start = starts.back().second;
      std::size_t penalty = end_penalty(start) + end_penalty(goal.id);
      if (penalty >= day_.penalty && reached == Rule::none) break;
      Rule rule =
          is_free(start, day_.date) && is_free(goal.id, day_.date) ? Rule::none : Rule::new_ends;
      if (history_.has_pair(start, goal.id)) rule = Rule::new_pair;
      if (rule != Rule::none && rule <= reached) continue;
      rule = std::min(rule, search_.solve(start, false, rules.top.value_or(any_rank)));
      if (rule == Rule::none) rule = add_ladder_penalty(penalty);
      reached = std::max(reached, rule);
      if (rule == Rule::difficulty) day_.wasted_work += search_.edges_read() / 2;
      if (reached == Rule::difficulty && day_.gave_up()) break;
      if (rule != Rule::none) continue;

      ++compared;
      if (penalty < day_.penalty) day_.best = search_.puzzle(search_.ladder());
      day_.penalty = std::min(day_.penalty, penalty);
      if (day_.penalty < penalties::used_end && (day_.penalty == 0 || compared >= 4)) break;
    }
    if (!is_grade(reached)) day_.wasted_work = wasted_before;
    return reached;
  }

  /// Adds the penalty of the last solved ladder. Returns the rule that rejects it, or Rule::none.
  Rule add_ladder_penalty(std::size_t& penalty) {
    const std::span<const WordId> ladder = search_.ladder();
    const History::Overlap overlap = history_.overlap(ladder, day_.date);
    // The familiar words that are not answers are mostly inflections, in any language.
    std::size_t inflections = 0;
    for (const WordId word : ladder.subspan(1, ladder.size() - 2)) {
      const Roles roles = index_.roles(word);
      if (index_.info().has_answers && roles.familiar && !roles.answer) ++inflections;
    }
    penalty += overlap.weight + inflections * penalties::inflection;
    if (overlap.most_words >= 3) penalty += penalties::near_repeat;
    if (inflections >= 3) penalty += penalties::flaw;
    if (overlap.repeats_run) penalty += penalties::flaw;
    if (penalty < day_.penalty && !has_difficulty_of(ladder.size() - 1)) penalty += penalties::flaw;
    return overlap.repeats_neighbor ? Rule::new_ladder : Rule::none;
  }

  [[nodiscard]] std::size_t end_penalty(WordId end) const {
    if (end == to_) return 0;
    if (std::ranges::count(day_.reserved, end) > 0) return penalties::near_repeat;
    return history_.is_used(end, day_.date, History::year) ? penalties::used_end : 0;
  }

  /// Whether the rule against recurring ends allows this word as an end on that day.
  [[nodiscard]] bool is_free(WordId end, Date date) const {
    return end == to_ || !history_.is_used(end, date, rules_.no_repeat);
  }

  /// The sample depends on neither the seed nor the history.
  void sample_difficulty(std::uint32_t par) {
    constexpr std::size_t wanted = 96;
    constexpr std::size_t most_goals = 128;
    const Goals& goals = goals_for(par, tops_.back());
    const std::size_t size = goals.words.size();
    const std::size_t each = std::max<std::size_t>(6, wanted / std::max<std::size_t>(size, 1));
    std::vector<std::uint32_t> sample;
    for (std::size_t turn = 0; turn < std::min(size, most_goals) && sample.size() < wanted;
         ++turn) {
      auto starts = search_.partners_of(goals.words[shuffled(turn, size, par)], goals.rules);
      std::ranges::sort(starts, {}, &Partner::word);
      for (std::size_t i = 0; i < std::min(starts.size(), each); ++i) {
        const WordId start = starts[shuffled(i, starts.size(), turn)].word;
        if (search_.solve(start) == Rule::none) sample.push_back(search_.difficulty());
      }
    }
    std::ranges::sort(sample);
    if (!sample.empty()) medians_[par] = sample[sample.size() / 2];
  }

  /// Whether the last solved puzzle's difficulty suits its par. The boundary between two pars of a
  /// week is halfway between their median difficulties.
  bool has_difficulty_of(std::size_t par) {
    const auto own = medians_.find(par);
    if (own == medians_.end()) return true;
    const std::uint32_t twice = 2 * search_.difficulty();
    return (own == medians_.begin() || twice > std::prev(own)->second + own->second) &&
           (std::next(own) == medians_.end() || twice <= own->second + std::next(own)->second);
  }

  static bool is_grade(Rule rule) { return rule == Rule::detour || rule == Rule::difficulty; }

  [[nodiscard]] std::vector<WordId> ids_of(const Puzzle& puzzle) const {
    std::vector<WordId> ids;
    ids.reserve(puzzle.ladder.size());
    for (const auto& word : puzzle.ladder) ids.push_back(index_.find(word).value_or(no_word));
    return ids;
  }

  const Index& index_;
  const ScheduleRules& rules_;
  const WorkOptions& work_;
  WordId to_ = index_.find(rules_.puzzle.to.value_or("")).value_or(no_word);
  ShownWords shown_{index_, rules_.puzzle.avoid};
  std::vector<std::uint32_t> tops_ = band_limits(index_, rules_.puzzle);
  PuzzleSearch search_{index_, shown_, shown_};
  History history_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, Goals> goals_;
  std::map<std::size_t, std::uint32_t> medians_;  // Of difficulty, for each par of a week.
  Day day_;
};

}  // namespace

ScheduledDays extend_schedule(const Index& index, const ScheduleRules& rules,
                              std::span<const Puzzle> published, Date first, Date last,
                              const WorkOptions& work) {
  // A mistyped year must not fill the years between it and the schedule.
  const std::set<Date> dates = dates_of(published);
  const auto start = std::ranges::adjacent_find(
      dates, [&](Date day, Date next) { return (next - day).count() < 180 || next > last; });
  if (!dates.empty()) first = std::min(first, start == dates.end() ? *dates.rbegin() : *start);

  const ScheduleRules checked = checked_schedule(index, rules);
  DayGenerator generator{index, checked, work};
  OwnPuzzles own{index, checked, published, first};
  for (const Puzzle& puzzle : published) generator.add(*puzzle.date, puzzle);
  // The days before a dated pair must not repeat it either.
  for (const auto& [day, puzzle] : own.dated) generator.add(day, puzzle);
  std::vector<Puzzle> days;
  for (Date day = first; day <= last; day += std::chrono::days{1}) {
    if (work.progress) work.progress("Setting days", (day - first).count(), (last - first).count());
    if (dates.contains(day)) continue;
    const auto is_fresh = [&](const Puzzle& puzzle) { return generator.is_fresh(puzzle, day); };
    std::optional<Puzzle> puzzle = own.take(checked, day, is_fresh);
    if (!puzzle) puzzle = generator.generate(day, own.waiting);
    if (!puzzle) {
      const auto [reason, rule] = generator.explain();
      return {days, "No puzzle for " + format_date(day) + ": " + reason + ".", own.notes, rule};
    }
    puzzle->date = day;
    generator.add(day, *puzzle);
    days.push_back(std::move(*puzzle));
  }
  own.note_unplaced();
  return {std::move(days), std::nullopt, own.notes};
}

}  // namespace ladder
