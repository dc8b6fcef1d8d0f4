// The questions that generate puzzles: puzzle and schedule.

#include <chrono>
#include <iterator>
#include <set>

#include <ladder/puzzle.hpp>
#include <ladder/schedule.hpp>
#include <ladder/worksheet.hpp>

#include "query/puzzles/own_puzzles.hpp"
#include "query/questions/query.hpp"
#include "query/questions/text/puzzles.hpp"

namespace ladder {
namespace option {

// clang-format off
constexpr std::string_view puzzles = "Puzzles";
constexpr NumbersOption steps{{.name = "steps", .value = "N",
    .help = "The par: the steps of a shortest ladder, or a range such as 4-6", .group = puzzles, .required = true, .separator = '-'}};
constexpr NumbersOption letters{{.name = "letters", .value = "L",
    .help = "The ends have this many letters, or a range such as 4-5", .group = puzzles, .separator = '-'}};
constexpr TextOption goal{{"to", "WORD", "End at this word", puzzles}};
constexpr NumberOption puzzle_top{{"top", "N", "The ends, and every word of one shortest ladder, have this rank or better", puzzles}};
constexpr FlagOption unique{{"unique", "", "Only puzzles that have exactly one shortest ladder", puzzles}};
constexpr TextsOption puzzle_avoid{{.name = "avoid", .value = "WORD",
    .help = "No puzzle shows this word, but it counts toward par; may be repeated", .group = puzzles, .store = avoid.store}};
constexpr NumbersOption difficulty{{.name = "difficulty", .value = "A-B",
    .help = "Only puzzles of this difficulty, or a range such as 10-20", .group = puzzles, .least = 0, .separator = '-'}};
constexpr NumberOption min_detour{{.name = "min-detour", .value = "N",
    .help = "At least this many steps more than the edit distance between the ends", .group = puzzles, .fallback = "0", .least = 0}};
constexpr NumberOption number{{.name = "number", .value = "K",
    .help = "How many puzzles, with no repeats; 1 by default", .group = puzzles, .fallback = "1", .most = UINT64_MAX}};
constexpr NumberOption seed{{.name = "seed", .value = "S",
    .help = "The random seed. The same seed gives the same puzzles", .group = puzzles, .fallback = "0", .least = 0, .most = UINT64_MAX}};
constexpr NumberOption skip{{.name = "skip", .value = "N",
    .help = "Skip the seed's first N puzzles", .group = puzzles, .fallback = "0", .least = 0, .most = UINT64_MAX}};
constexpr TextOption title{{"title", "TEXT", "The worksheet's heading", puzzles}};
constexpr TextOption date{{"date", "DAY", "Daily puzzles, starting on this day: YYYY-MM-DD or today (UTC)", puzzles}};
constexpr ChoiceOption sheet_format{{.name = "format", .value = "text|tsv|json|html",
    .help = "The output format: a list, or a worksheet (html)", .served = "json|html", .fallback = "json"}};

constexpr std::string_view schedules = "Schedules";
constexpr TextOption file{{.name = "file", .value = "FILE",
    .help = "The schedule file, or - to use no file", .place = Option::after_question, .required = true, .command_only = true}};
constexpr TextOption until{{"until", "DAY", "The last day to generate or show. Without it, an existing schedule is only checked", schedules}};
constexpr NumbersOption daily_steps{{.name = "steps", .value = "N", .help = steps.help, .group = puzzles, .separator = '-'}};
constexpr NumbersOption week{{.name = "week", .value = "PARS",
    .help = "The par of Monday to Sunday, as in 3,4,4,5,5,6,5", .group = schedules, .separator = ','}};
constexpr NumberOption no_repeat{{.name = "no-repeat", .value = "DAYS",
    .help = "Do not reuse a start or goal within this many days; 60 by default", .group = schedules, .fallback = "60", .least = 0}};
constexpr FlagOption show{{"show", "", "Print the published days in the given range of dates, and change nothing", schedules}};
constexpr TextOption pairs{for_command({"pairs", "FILE", "A file of your own pairs or complete ladders, each with an optional date", schedules})};
constexpr TextsOption pair{{"pair", "TEXT", "Your own pair or ladder, as in \"cold warm 2027-01-31\"; may be repeated", schedules}};
constexpr TextsOption published{{"published", "TEXT",
    "A published day, if there is no schedule file, as in \"2027-01-31 cat cot dot\"; may be repeated", schedules}};
// clang-format on

/// The options that both questions take, except `steps`.
Options of_puzzles() {
  return {letters, goal, puzzle_top, unique, puzzle_avoid, avoid_file, difficulty, min_detour};
}

}  // namespace option

namespace {

struct ScheduleResult {
  std::span<const Puzzle> results;
  std::span<const std::string> faults, notes;
};

constexpr auto schema_name(const ScheduleResult&) { return "Schedule"; }
void for_each_field(const ScheduleResult& schedule, auto&& field) {
  field("results", schedule.results);
  field("faults", schedule.faults);
  field("notes", schedule.notes);
}

std::optional<std::string> goal_of(const Parameters& given) {
  return given.has(option::goal) ? std::optional<std::string>{given[option::goal]} : std::nullopt;
}

/// `steps` is 0 if that option was not given.
PuzzleRules puzzle_rules(Query& query) {
  const Parameters& given = query.given;
  PuzzleRules rules{
      .to = goal_of(given),
      .top = given[option::top],
      .unique = given[option::unique],
      .avoid = query.read_search_options().avoid,
      .min_detour = static_cast<std::uint32_t>(given[option::min_detour].value_or(0))};
  const auto read = [&](const NumbersOption& range, auto& least, auto& most) {
    if (!given.has(range)) return;
    least = given[range].front();
    most = given[range].back();
  };
  read(option::steps, rules.steps, rules.max_steps);
  read(option::letters, rules.letters, rules.max_letters);
  read(option::difficulty, rules.min_difficulty, rules.max_difficulty);
  return rules;
}

bool wants_worksheet(const Parameters& given) {
  const bool is_html = given[option::format] == "html";
  if (!is_html && given.has(option::title)) {
    refuse(given.spelled(option::title) + " is for a worksheet. Add " +
           given.spelled(option::format) + " html.");
  }
  return is_html;
}

void append_worksheet(Query& query, std::span<const Puzzle> puzzles) {
  query.media_type = media_type_of("html");
  if (puzzles.empty()) return;
  if (!query.index.info().has_definitions) {
    query.note("this index has no definitions, so each clue says which move to make.");
  }
  query.out += worksheet(query.index, puzzles, query.given[option::title]);
}

PuzzleChoice read_choice(const Parameters& given) {
  PuzzleChoice choice{.number = given[option::number].value_or(1),
                      .skip = given[option::skip].value_or(0)};
  if (given.has(option::date)) choice.date = parse_date(given[option::date]);
  if (given.has(option::seed) || !choice.date) choice.seed = given[option::seed];
  if (choice.skip > 0 && !choice.seed) refuse("Skipping puzzles needs a seed. Give one.");
  return choice;
}

std::string why_no_puzzle(const Index& index, const PuzzleRules& rules) {
  const std::string goal = quote(rules.to.value_or(""));
  const WordId to = index.find(rules.to.value_or("")).value_or(no_word);
  if (to == no_word) {
    if (rules.to && rules.top) return goal + " is not in the dictionary. Leave out --top.";
  } else if (index.roles(to).sensitive) {
    return goal + " is a sensitive word. Choose another --to.";
  } else if (rules.top && index.rank(to) > rules.top) {
    return goal + " has rank " + with_commas(*index.rank(to)) + ". Raise --top, or change --to.";
  }
  return "Try other --steps, or fewer rules.";
}

bool answer_puzzle(Query& query) {
  const bool is_sheet = wants_worksheet(query.given);
  PuzzleChoice choice = read_choice(query.given);
  if (is_sheet && choice.number > 10'000) {
    refuse("A worksheet holds at most 10,000 puzzles. Ask for fewer.");
  }
  const PuzzleRules rules = puzzle_rules(query);
  const PuzzlePool pool =
      query.dictionary.cached(query.given.cache_key(Options{option::steps} + option::of_puzzles()),
                              query.work, [index = query.index, rules](const WorkOptions& work) {
                                return PuzzlePool{index, rules, work};
                              });
  if (query.given.has(option::to)) query.note_if_unlisted(query.given[option::to]);
  if (!pool.empty() && !choice.seed && !choice.date) {  // Other front ends default to seed 0.
    choice.seed = std::chrono::system_clock::now().time_since_epoch().count() % UINT32_MAX;
    query.note("to repeat these puzzles, add --seed " + std::to_string(*choice.seed));
  }
  std::vector<Puzzle> sheet;
  const std::uint64_t drawn = pool.draw(choice, [&](const Puzzle& puzzle) {
    if (is_sheet) return sheet.push_back(puzzle);
    append_puzzle(query.out, query.index, puzzle, query.format, query.color);
    query.end_item();
  });
  if (is_sheet) append_worksheet(query, sheet);
  const std::uint64_t distinct = std::min(drawn, pool.size());
  if (drawn == 0 && (choice.skip == 0 || pool.empty())) {
    query.warn("no puzzle meets these rules. " + why_no_puzzle(query.index, rules));
  } else if (distinct < choice.number) {
    query.warn("these rules allow only " + counted(distinct, "puzzle") +
               (choice.skip > 0 ? " after those skipped" : "") +
               (drawn == choice.number ? ", so the days repeat." : "."));
  }
  return drawn == choice.number;
}

std::vector<OwnPair> pairs_in(const Parameters& given, const TextsOption& option) {
  std::vector<OwnPair> pairs;
  for (const std::string& text : given[option]) {
    pairs.push_back(own_pair({&text, 1}, given.spelled(option)));
  }
  return pairs;
}

std::vector<Puzzle> published_days(Query& query, const std::string& file) {
  const Parameters& given = query.given;
  if (!file.empty() && given.has(option::published)) {
    refuse(
        "A schedule file and --published conflict. Leave out --published, or give - as the file.");
  }
  const bool has_par = given.has(option::steps) || given.has(option::week);
  if (!file.empty()) return query.schedule_files->read_days(file, has_par && !given[option::show]);
  std::vector<Puzzle> days;
  for (const OwnPair& day : pairs_in(given, option::published)) {
    if (!day.date) refuse("The published day from " + quote(day.from) + " has no date. Add one.");
    days.push_back({.ladder = day.words(), .count = "0", .rarest_rank = {}, .date = day.date});
    days.back().shortest_steps = static_cast<std::uint32_t>(day.between.size() + 1);
  }
  return days;
}

/// Marks the published days that are among `pairs`, and returns whether every pair is published.
bool mark_own_days(const Index& index, std::span<const OwnPair> pairs, std::span<Puzzle> days) {
  std::set<std::set<std::string>> unseen;
  for (const OwnPair& pair : pairs) unseen.insert(sorted_ends(index, pair.words()));
  for (Puzzle& day : days) day.own |= unseen.erase(sorted_ends(index, day.ladder)) > 0;
  return unseen.empty();
}

Date date_or(const Parameters& given, const TextOption& option, Date fallback) {
  return given.has(option) ? parse_date(given[option]) : fallback;
}

ScheduledDays new_days(Query& query, std::span<const Puzzle> published,
                       std::vector<OwnPair> pairs) {
  const Parameters& given = query.given;
  const Date first =
      date_or(given, option::date, published.empty() ? parse_date("today") : Date::max());
  const Date last = date_or(given, option::until, first);
  if (published.empty() && last < first) {
    refuse(given.spelled(option::until) + " is before the first day, " + format_date(first) +
           ". Give a later one, or an earlier " + given.spelled(option::date) + ".");
  }
  if (given.has(option::steps) == given.has(option::week)) {
    refuse("New days need a par. Give either " + given.spelled(option::steps) + " or " +
           given.spelled(option::week) + ".");
  }
  ScheduleRules rules{.puzzle = puzzle_rules(query),
                      .week = given[option::week],
                      .seed = given[option::seed].value_or(0),
                      .pairs = std::move(pairs)};
  rules.no_repeat = static_cast<std::uint32_t>(given[option::no_repeat].value_or(rules.no_repeat));
  return extend_schedule(query.index, rules, published, first, last, query.work);
}

bool answer_schedule(Query& query) {
  const Parameters& given = query.given;
  const bool is_sheet = wants_worksheet(given);
  const std::string_view name = given[option::file];
  if (given.is_command() && name.empty()) refuse("--schedule is empty. Give a file, or -.");
  const std::string file{name == "-" ? "" : name};
  std::vector<OwnPair> pairs;
  if (given.has(option::pairs)) pairs = query.schedule_files->read_pairs(given[option::pairs]);
  std::ranges::move(pairs_in(given, option::pair), std::back_inserter(pairs));
  std::vector<Puzzle> days = published_days(query, file);
  const bool are_pairs_placed = mark_own_days(query.index, pairs, days);

  ScheduledDays made;
  if (given[option::show]) {
    const Date first = date_or(given, option::date, Date::min());
    const Date last = date_or(given, option::until, Date::max());
    std::erase_if(days, [&](const Puzzle& day) { return day.date < first || day.date > last; });
    std::ranges::stable_sort(days, {}, &Puzzle::date);
    made.puzzles = days;
  } else if (days.empty() || given.has(option::until)) {
    made = new_days(query, days, std::move(pairs));
    if (!made.shortfall) days.insert(days.end(), made.puzzles.begin(), made.puzzles.end());
  } else if (!are_pairs_placed) {
    refuse("Your own pairs need new days. Add days with " + given.spelled(option::until) + ".");
  }
  const std::vector<std::string> faults = check_schedule(query.index, days, goal_of(given));
  for (const std::string& fault : faults) query.warn(fault);
  for (const std::string& note : made.notes) query.warn(note);
  if (made.shortfall) {
    const std::string message = *made.shortfall + " Change " + given.spelled({made.rule}) + ".";
    if (!given.is_command()) refuse(message);
    query.warn(message + (file.empty() ? "" : " Nothing was written."));
    return false;
  }
  if (!file.empty() && !given[option::show] && !made.puzzles.empty()) {
    query.schedule_files->add_days(made.puzzles);
  }

  if (is_sheet) {
    append_worksheet(query, made.puzzles);
  } else if (query.format == Format::json) {
    query.append_json(ScheduleResult{made.puzzles, faults, made.notes});
  } else {
    for (const Puzzle& puzzle : made.puzzles) {
      append_puzzle(query.out, query.index, puzzle, query.format, query.color);
    }
  }
  if (!made.puzzles.empty() || !(is_sheet || given[option::show])) return faults.empty();
  query.warn(given[option::show] ? "the schedule has no such days."
                                 : "no new days. To print the published ones, add --show.");
  return false;
}

}  // namespace

Question puzzle_question() {
  return {.name = "puzzle",
          .help = "Puzzles of a given number of steps, as ladders",
          .options = Options{option::steps} + option::of_puzzles() +
                     Options{option::number, option::seed, option::skip, option::date,
                             option::sheet_format, option::title} +
                     option::of_lists(),
          .answer = answer_puzzle,
          .result = schema_of<Puzzle>,
          .is_list = true};
}

Question schedule_question() {
  return {
      .name = "schedule",
      .help = "Make, extend, check or show a schedule of daily puzzles",
      .options =
          Options{option::file, option::date, option::until, option::daily_steps, option::week,
                  option::no_repeat, option::pairs, option::pair, option::published, option::show} +
          option::of_puzzles() + Options{option::seed, option::sheet_format, option::title} +
          option::of_lists(),
      .answer = answer_schedule,
      .result = schema_of<ScheduleResult>,
      .is_slow = true};
}

}  // namespace ladder
