#include "query/puzzles/own_puzzles.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"
#include "query/puzzles/puzzle_search.hpp"

namespace ladder {
namespace {

constexpr std::chrono::days one_day{1};

std::string ends_of(std::span<const std::string> words) {
  return quote(words.front()) + " to " + quote(words.back());
}

/// A clause that names the first unlisted or sensitive word, or else the first illegal step; empty
/// if there is none. The last word may be unlisted if it is `to`, which is normalized.
std::string fault_in(const Index& index, const Verdict& verdict, std::string_view to = {}) {
  for (const std::string& word : verdict.words) {
    const std::optional<WordId> id = index.find(word);
    if (!id && (word != to || to.empty())) return quote(word) + " is not in the dictionary";
    if (id && index.roles(*id).sensitive) return quote(word) + " is a sensitive word";
  }
  if (verdict.valid()) return "";
  const std::string word = quote(verdict.words[verdict.position - 1]);
  if (verdict.fault == Fault::repeated) return word + " is repeated";
  return word + " is not one step from the word before";
}

/// The same for a published puzzle, whose par and familiar words must hold too unless it is `own`.
std::string fault_in(const Puzzle& puzzle, Searcher& searcher, const std::string& to) {
  const Index& index = searcher.index();
  const Verdict verdict = searcher.check(puzzle.ladder);
  if (std::string fault = fault_in(index, verdict, to); !fault.empty() || puzzle.own) return fault;
  const std::size_t par = verdict.words.size() - 1;
  for (const std::string& word : std::span{verdict.words}.subspan(1, par - 1)) {
    if (!ShownWords{index}.is_known(*index.find(word)))
      return quote(word) + " is not a familiar word";
  }
  if (verdict.shortest_length == par + 1) return "";
  return "par is now " + std::to_string(verdict.shortest_length - 1) + ", not " +
         std::to_string(par);
}

/// The puzzle of two ends, or of a whole ladder; nothing if it would show an avoided word.
std::optional<Puzzle> own_puzzle(const Index& index, const ShownWords& shown,
                                 std::span<const std::string> words) {
  const auto fail = [&](const std::string& reason) {
    refuse("No puzzle goes from " + ends_of(words) + ": " + reason + ".");
  };
  const bool is_whole = words.size() > 2;
  Verdict verdict = Searcher{index}.check(words);
  if (!is_whole) verdict.fault = Fault::none;
  if (const std::string fault = fault_in(index, verdict); !fault.empty()) fail(fault);
  std::vector<WordId> ids;
  for (const std::string& word : words) ids.push_back(index.find(word).value());
  if (ids.front() == ids.back()) fail("the start and the goal are the same");
  if (verdict.shortest_length == 0) fail("no ladder joins them");
  if (std::ranges::any_of(ids, [&](WordId word) { return shown.excludes(word); }))
    return std::nullopt;

  // A whole ladder is shown as it is, so the list to avoid does not apply to its search.
  ShownWords known{index};
  PuzzleSearch search{index, known, is_whole ? known : shown};
  const AnyWord goal{index.word(ids.back()), ids.back()};
  const PuzzleRules rules{.steps = PuzzleSearch::unreached};
  search.search(goal, rules, 0);
  if (is_whole && search.steps(ids.front()) >= words.size()) {
    known = ShownWords{index, {}, layout::sensitive};
    search.search(goal, rules, 0);
  }
  if (search.steps(ids.front()) == PuzzleSearch::unreached) {
    fail("every ladder has a word that is sensitive or not familiar. Give the complete ladder");
  }
  if (search.solve(ids.front()) != Rule::none) return std::nullopt;
  Puzzle puzzle = search.puzzle(is_whole ? ids : search.ladder());
  puzzle.shortest_steps = static_cast<std::uint32_t>(verdict.shortest_length - 1);
  puzzle.own = true;
  return puzzle;
}

/// How far the day's par is from the puzzle's.
std::size_t par_gap(const ScheduleRules& rules, Date day, const Puzzle& puzzle) {
  const auto [least, most] = pars_of(rules, day);
  const std::size_t par = puzzle.ladder.size() - 1;
  return par < least ? least - par : par - std::min<std::size_t>(par, most);
}

}  // namespace

Puzzle grade_pair(const Index& index, std::string_view from, std::string_view to) {
  const std::array words{std::string{from}, std::string{to}};
  return own_puzzle(index, ShownWords{index}, words).value();
}

std::set<Date> dates_of(std::span<const Puzzle> published) {
  std::set<Date> dates;
  for (const Puzzle& puzzle : published) {
    if (!puzzle.date || puzzle.ladder.size() < 2) {
      refuse("A published puzzle needs its date, and a ladder of two words or more.");
    }
    dates.insert(*puzzle.date);
  }
  return dates;
}

std::pair<std::uint32_t, std::uint32_t> pars_of(const ScheduleRules& rules, Date day) {
  if (rules.week.empty()) return {rules.puzzle.steps, rules.puzzle.last_steps()};
  const std::uint32_t par = rules.week[std::chrono::weekday{day}.iso_encoding() - 1];
  return {par, par};
}

OwnPuzzles::OwnPuzzles(const Index& index, const ScheduleRules& rules,
                       std::span<const Puzzle> published, Date first) {
  const ShownWords shown{index, rules.puzzle.avoid};
  const std::set<Date> dates = dates_of(published);
  std::set<std::set<std::string>> used;
  std::set<std::set<std::string>> seen;
  for (const Puzzle& puzzle : published) used.insert(sorted_ends(index, puzzle.ladder));
  std::string errors;  // A sentence for each invalid pair, so that one run finds them all.
  for (const OwnPair& pair : rules.pairs) {
    check_cancelled();
    const std::vector<std::string> words = pair.words();
    const std::string name = ends_of(words);
    const bool is_for_new_day = pair.date >= first && !dates.contains(*pair.date);
    try {
      if (used.contains(sorted_ends(index, words))) {
        if (is_for_new_day) notes.push_back(name + " is already published, so it is left out.");
      } else if (!seen.insert(sorted_ends(index, words)).second) {
        refuse(name + " is among the pairs twice, and a pair never recurs.");
      } else if (pair.date && !is_for_new_day) {
        notes.push_back(name + " is left out: " + format_date(*pair.date) + " is not being added.");
      } else if (std::optional<Puzzle> puzzle = own_puzzle(index, shown, words); !puzzle) {
        notes.push_back(name + " is left out: it would show an avoided word.");
      } else if (!pair.date) {
        waiting.push_back(std::move(*puzzle));
      } else if (!dated.emplace(*pair.date, std::move(*puzzle)).second) {
        refuse("Two pairs are for " + format_date(*pair.date) + ". Move one of them.");
      }
    } catch (const Error& error) {
      if (error.code() != ErrorCode::invalid_argument) throw;
      errors.append(errors.empty() ? "" : " ").append(error.what());
    }
  }
  if (!errors.empty()) refuse(errors);
}

std::optional<Puzzle> OwnPuzzles::take(const ScheduleRules& rules, Date day,
                                       const std::function<bool(const Puzzle&)>& is_fresh) {
  const auto suits = [&](const Puzzle& puzzle) {
    for (Date later = day + one_day; later < day + 7 * one_day; later += one_day) {
      if (par_gap(rules, later, puzzle) < par_gap(rules, day, puzzle)) return false;
    }
    return is_fresh(puzzle);
  };
  std::optional<Puzzle> puzzle;
  if (auto node = dated.extract(day)) {
    puzzle = std::move(node.mapped());
  } else if (const auto due = std::ranges::find_if(waiting, suits); due != waiting.end()) {
    puzzle = std::move(*due);
    waiting.erase(due);
  }
  if (puzzle && par_gap(rules, day, *puzzle) > 0) {
    notes.push_back(ends_of(puzzle->ladder) + " takes " +
                    counted(puzzle->ladder.size() - 1, "step") + ", which is not the par of " +
                    format_date(day) + ".");
  }
  return puzzle;
}

void OwnPuzzles::note_unplaced() {
  for (const auto& [day, puzzle] : dated) {
    notes.push_back(ends_of(puzzle.ladder) + " still waits for " + format_date(day) + ".");
  }
  if (waiting.empty()) return;
  notes.push_back(
      ends_of(waiting.front().ladder) + " has no suitable day yet" +
      (waiting.size() == 1 ? "." : ", with " + counted(waiting.size() - 1, "other pair") + "."));
}

std::vector<std::string> check_schedule(const Index& index, std::span<const Puzzle> published,
                                        const std::optional<std::string>& to) {
  const std::set<Date> dates = dates_of(published);
  const std::string goal = index.normalize(to.value_or(""));
  Searcher searcher{index, {.require = Require::none}};
  std::set<Date> seen;
  std::map<std::set<std::string>, Date> pairs;
  std::vector<std::string> faults;
  for (std::size_t i = 0; i < published.size(); ++i) {
    check_cancelled();
    const Puzzle& puzzle = published[i];
    const Date date = *puzzle.date;
    const auto report = [&](const std::string& fault) {
      faults.push_back(format_date(date) + ", " + ends_of(puzzle.ladder) + ": " + fault + ".");
    };
    if (const std::string fault = fault_in(puzzle, searcher, goal); !fault.empty()) report(fault);
    if (!seen.insert(date).second) report("another puzzle has this date");
    const auto [pair, is_new] = pairs.emplace(sorted_ends(index, puzzle.ladder), date);
    if (!is_new) report("this pair is also used on " + format_date(pair->second));

    const Date expected = i == 0 ? date : *published[i - 1].date + one_day;
    const bool is_last = i + 1 == published.size();
    if (date != expected && !is_last && published[i + 1].date == expected + one_day) {
      report("it stands where " + format_date(expected) + " belongs, so its date may be mistyped");
    } else if (date != *dates.begin() && !dates.contains(date - one_day)) {
      report("no day is set between " + format_date(*std::prev(dates.find(date))) +
             " and this one");
    }
  }
  return faults;
}

}  // namespace ladder
