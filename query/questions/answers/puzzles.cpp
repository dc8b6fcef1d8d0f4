// The questions that set puzzles.

#include <algorithm>
#include <chrono>
#include <memory>

#include <ladder/puzzle.hpp>
#include <ladder/schedule.hpp>
#include <ladder/worksheet.hpp>

#include "common/words/quote.hpp"
#include "query/questions/query.hpp"
#include "query/questions/schedule_files.hpp"
#include "query/questions/text/lines.hpp"
#include "query/questions/text/puzzles.hpp"

namespace ladder {
namespace option {

// clang-format off
constexpr std::string_view puzzles = "Puzzles";
constexpr RangeOption steps{{.name = "steps", .value = "N",
    .help = "The par: the steps of a shortest ladder, or a range such as 4-6", .group = puzzles, .required = true}};
constexpr NumberOption letters{{"letters", "L", "Use words of this many letters", puzzles}};
constexpr TextOption goal{{"to", "WORD", "End at this word", puzzles}};
constexpr NumberOption puzzle_top{{"top", "N", "The ends and one shortest ladder have this rank or better", puzzles}};
constexpr FlagOption unique{{"unique", "", "Allow only one shortest ladder", puzzles}};
constexpr NumberOption number{{.name = "number", .value = "K",
    .help = "How many puzzles, with no repeats; 1 by default", .group = puzzles, .fallback = "1", .most = UINT64_MAX}};
constexpr NumberOption seed{{.name = "seed", .value = "S",
    .help = "The same number gives the same puzzles", .group = puzzles, .fallback = "0", .least = 0, .most = UINT64_MAX}};
constexpr TextOption date{{"date", "DAY", "The puzzles from this day on: YYYY-MM-DD or today (UTC)", puzzles}};
constexpr ChoiceOption sheet_format{{.name = "format", .value = "text|tsv|json|html",
    .help = "A list, or a worksheet", .served = "json|html", .fallback = "json"}};

constexpr std::string_view schedules = "Schedules";
constexpr TextOption file{{.name = "file", .value = "FILE",
    .help = "The schedule; - for none", .place = Option::after_question, .required = true, .command_only = true}};
constexpr TextOption until{{"until", "DAY", "The last day wanted. Without it, a schedule that exists is only checked", schedules}};
constexpr RangeOption daily_steps{{"steps", "N", steps.help, puzzles}};
constexpr NumbersOption week{{"week", "PARS", "The par of Monday to Sunday, as in 3,4,4,5,5,6,5", schedules}};
constexpr NumberOption no_repeat{{.name = "no-repeat", .value = "DAYS",
    .help = "No end recurs within so many days; 60 by default", .group = schedules, .fallback = "60", .least = 0}};
constexpr NumberOption min_detour{{.name = "min-detour", .value = "N",
    .help = "At least this many steps more than the edit distance between the ends", .group = schedules, .fallback = "0", .least = 0}};
constexpr TextOption pairs{for_command({"pairs", "FILE", "Your own pairs, each with a date or not", schedules})};
constexpr TextsOption pair{{"pair", "TEXT", "One such pair, as in \"cold warm 2027-01-31\"; may be repeated", schedules}};
constexpr TextsOption published{{"published", "TEXT",
    "With no file, a published day, as in \"2027-01-31 cat cot dot\"; may be repeated", schedules}};
// clang-format on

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

/// With no `steps` among `given`, the rules have 0.
PuzzleRules puzzle_rules(const Parameters& given) {
  PuzzleRules rules{.letters = given[option::letters],
                    .to = goal_of(given),
                    .top = given[option::top],
                    .unique = given[option::unique]};
  if (const std::vector<std::uint32_t> steps = given[option::steps]; !steps.empty()) {
    rules.steps = steps.front();
    rules.max_steps = steps.back();
  }
  return rules;
}

bool wants_worksheet(const Query& query) { return query.given[option::format] == "html"; }

void append_worksheet(Query& query, std::span<const Puzzle> puzzles) {
  query.media_type = media_type_of("html");
  if (puzzles.empty()) return;
  if (!query.index.info().has_definitions) {
    query.note("this index has no definitions, so the clues name moves.");
  }
  query.out += worksheet(query.index, puzzles);
}

PuzzleChoice read_choice(const Parameters& given) {
  PuzzleChoice choice{.number = given[option::number].value_or(1)};
  if (!given.has(option::date)) return {choice.number, given[option::seed]};
  if (given.has(option::seed)) {
    refuse(given.spelled(option::seed) + " and " + given.spelled(option::date) +
           " each choose the puzzles. Give only one of them.");
  }
  choice.date = parse_date(given[option::date]);
  return choice;
}

PuzzlePool find_pool(Query& query) {
  using namespace option;
  WorkOptions work = query.work;
  if (query.given.is_command()) {
    using Clock = std::chrono::steady_clock;
    const auto due = std::make_shared<Clock::time_point>(Clock::now() + std::chrono::seconds{2});
    work.progress = [&query, due](auto... state) {
      if (Clock::now() > *due) {
        *due = Clock::time_point::max();
        query.note(
            "each run counts all the puzzles before it draws any. To wait only once, draw many "
            "with "
            "--number, or keep them in a file with --schedule.");
      }
      if (query.work.progress) query.work.progress(state...);
    };
  }
  return query.dictionary.kept(
      query.given.cache_key({steps, letters, goal, puzzle_top, unique}), work,
      [index = query.index, rules = puzzle_rules(query.given)](const WorkOptions& how) {
        return PuzzlePool{index, rules, how};
      });
}

/// Only the command is given no seed: elsewhere it is 0 by default.
std::uint64_t pick_seed(const Query& query) {
  const std::uint64_t seed =
      std::chrono::system_clock::now().time_since_epoch().count() % UINT32_MAX;
  query.note("to get the same again, add: --seed " + std::to_string(seed));
  return seed;
}

std::string why_no_puzzle(const Index& index, const PuzzleRules& rules) {
  const std::optional<WordId> to = rules.to ? index.find(*rules.to) : std::nullopt;
  const std::string goal = quote(rules.to.value_or(""));
  const bool is_sensitive = to && index.roles(*to).sensitive;
  if (rules.to && rules.top && !to) {
    return goal + " has no rank, since it is not in the dictionary. Leave out --top.";
  }
  if (to && rules.top && index.rank(*to) > rules.top) {
    return goal + " has rank " + with_commas(index.rank(*to).value_or(0)) +
           ", which --top does not admit" +
           (is_sensitive ? ", and is a sensitive word. Choose another --to."
                         : ". Raise --top, or choose another --to.");
  }
  if (is_sensitive) return goal + " is a sensitive word. Choose another --to.";
  return "Try other --steps, or fewer rules.";
}

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view word : parted(text, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

ScheduleRules schedule_rules(Query& query) {
  const Parameters& given = query.given;
  if (given.has(option::steps) == given.has(option::week)) {
    refuse("New days need their par. Give either " + given.spelled(option::steps) + " or " +
           given.spelled(option::week) + ".");
  }
  ScheduleRules rules{.puzzle = puzzle_rules(given), .week = given[option::week]};
  rules.no_repeat = static_cast<std::uint32_t>(given[option::no_repeat].value_or(rules.no_repeat));
  rules.min_detour = static_cast<std::uint32_t>(given[option::min_detour].value_or(0));
  rules.seed = given[option::seed].value_or(0);
  if (given.has(option::pairs))
    rules.pairs = query.schedule_files->read_pairs(std::string{given[option::pairs]});
  for (const std::string& pair : given[option::pair]) {
    rules.pairs.push_back(own_pair(words_in(pair), given.spelled(option::pair)));
  }
  return rules;
}

std::vector<Puzzle> published_days(Query& query, const std::string& file) {
  const Parameters& given = query.given;
  if (!file.empty() && given.has(option::published)) {
    refuse("The file has the published days. Leave out --published, or give - for the file.");
  }
  if (!file.empty()) return query.schedule_files->read_schedule(file);
  std::vector<Puzzle> days;
  for (const std::string& day : given[option::published]) {
    const std::vector<std::string> words = words_in(day);
    Puzzle& puzzle = days.emplace_back();
    puzzle.date = parse_date(words.empty() ? "" : words.front());
    puzzle.ladder.assign(words.begin() + 1, words.end());
  }
  return days;
}

ScheduledDays new_days(Query& query, std::span<const Puzzle> published) {
  const Parameters& given = query.given;
  if (!published.empty() && !given.has(option::until)) {
    if (!given.has(option::pairs) && !given.has(option::pair)) return {};
    refuse("Pairs go on new days, and none is asked for. Give " + given.spelled(option::until) +
           ".");
  }
  const Date first = parse_date(given.has(option::date) ? given[option::date] : "today");
  const Date last = given.has(option::until) ? parse_date(given[option::until]) : first;
  if (published.empty() && last < first) {
    refuse(given.spelled(option::until) + " is before the first day, " + format_date(first) +
           ". Give a later one, or an earlier " + given.spelled(option::date) + ".");
  }
  return extend_schedule(query.index, schedule_rules(query), published, first, last);
}

bool answer_puzzle(Query& query) {
  constexpr std::uint64_t most_on_a_worksheet = 10'000;
  PuzzleChoice choice = read_choice(query.given);
  if (wants_worksheet(query) && choice.number > most_on_a_worksheet) {
    refuse("A worksheet holds at most " + counted(most_on_a_worksheet, "puzzle") +
           ". Ask for fewer.");
  }
  const PuzzlePool pool = find_pool(query);
  query.note_top();
  if (query.given.has(option::to)) query.note_if_unlisted(query.given[option::to]);
  if (!pool.empty() && !choice.seed && !choice.date) choice.seed = pick_seed(query);
  std::vector<Puzzle> sheet;
  const std::uint64_t drawn = pool.draw(choice, [&](const Puzzle& puzzle) {
    if (wants_worksheet(query)) return sheet.push_back(puzzle);
    append_puzzle(query.out, query.index, puzzle, query.format, query.color);
    query.end_item();
  });
  if (wants_worksheet(query)) append_worksheet(query, sheet);
  if (drawn == 0) {
    query.warn("no puzzle meets these rules. " +
               why_no_puzzle(query.index, puzzle_rules(query.given)));
  } else if (std::min(drawn, pool.size()) < choice.number) {
    query.warn("these rules allow only " + counted(std::min(drawn, pool.size()), "puzzle") +
               (drawn == choice.number ? ", so the days repeat." : "."));
  }
  return drawn == choice.number;
}

bool answer_schedule(Query& query) {
  const bool is_command = query.given.is_command();
  if (is_command && query.given[option::file].empty())
    refuse("--schedule has an empty name. Give a file, or -.");
  const std::string file{query.given[option::file] == "-" ? "" : query.given[option::file]};
  const std::vector<Puzzle> published = published_days(query, file);
  const std::vector<std::string> faults =
      check_schedule(query.index, published, goal_of(query.given));
  for (const std::string& fault : faults) query.warn(fault);

  const ScheduledDays made = new_days(query, published);
  for (const std::string& note : made.notes) query.warn(note);
  if (made.shortfall) {
    if (!is_command) refuse(*made.shortfall);
    query.warn(*made.shortfall + (file.empty() ? "" : " Nothing was written."));
    return false;
  }

  std::string lines;
  for (const Puzzle& puzzle : made.puzzles) append_puzzle(lines, query.index, puzzle, Format::json);
  if (!file.empty() && !lines.empty()) query.schedule_files->extend_schedule_file(file, lines);
  if (wants_worksheet(query)) {
    append_worksheet(query, made.puzzles);
  } else if (query.format == Format::json) {
    query.append_json(ScheduleResult{made.puzzles, faults, made.notes});
  } else {
    for (const Puzzle& puzzle : made.puzzles) {
      append_puzzle(query.out, query.index, puzzle, query.format, query.color);
    }
  }
  return faults.empty();
}

}  // namespace

Question puzzle_question() {
  return {
      .name = "puzzle",
      .help = "Puzzles of a given number of steps, as ladders",
      .options = {option::steps, option::letters, option::goal, option::puzzle_top, option::unique,
                  option::number, option::seed, option::date, option::sheet_format},
      .answer = answer_puzzle,
      .result = schema_of<Puzzle>,
      .is_list = true,
      .is_slow = true};
}

Question schedule_question() {
  return {.name = "schedule",
          .help = "Make, extend or check a schedule of one puzzle a day",
          .options = {option::file, option::date, option::until, option::daily_steps, option::week,
                      option::no_repeat, option::min_detour, option::pairs, option::pair,
                      option::published, option::letters, option::goal, option::puzzle_top,
                      option::unique, option::seed, option::encoding, option::sheet_format},
          .answer = answer_schedule,
          .result = schema_of<ScheduleResult>,
          .is_slow = true};
}

}  // namespace ladder
