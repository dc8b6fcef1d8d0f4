// The questions that set puzzles.

#include <algorithm>

#include <ladder/puzzle.hpp>
#include <ladder/schedule.hpp>
#include <ladder/worksheet.hpp>

#include "common/words/quote.hpp"
#include "query/questions/inquiry.hpp"
#include "query/questions/text/json.hpp"
#include "query/questions/text/lines.hpp"
#include "query/questions/text/puzzles.hpp"

namespace ladder {
namespace {

bool wants_worksheet(const Inquiry& inquiry) { return inquiry.given.text("format") == "html"; }

void append_worksheet(Inquiry& inquiry, std::span<const Puzzle> puzzles) {
  inquiry.media_type = media_type_of("html");
  if (puzzles.empty()) return;
  if (!inquiry.index.info().has_definitions) {
    inquiry.note("this index has no definitions, so the clues name moves. Try: --dictionary games");
  }
  inquiry.out += worksheet(inquiry.index, puzzles);
}

PuzzleChoice read_choice(const Parameters& given) {
  PuzzleChoice choice{.number = given.number("number").value_or(1)};
  if (!given.has("date")) return {choice.number, given.number("seed")};
  if (given.has("seed")) {
    refuse(given.spelled("seed") + " and " + given.spelled("date") +
           " each choose the puzzles. Give only one of them.");
  }
  choice.date = parse_date(given["date"]);
  return choice;
}

PuzzlePool find_pool(Inquiry& inquiry) {
  std::string key = "puzzles";
  for (const char* rule : {"steps", "letters", "to", "top", "unique"}) {
    append_json(key, inquiry.given.text(rule));
  }
  return inquiry.dictionary.kept(
      key, [index = inquiry.index, rules = puzzle_rules(inquiry.given), work = inquiry.work] {
        return PuzzlePool{index, rules, work};
      });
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

ScheduleRules schedule_rules(Inquiry& inquiry) {
  const Parameters& given = inquiry.given;
  if (given.has("steps") == given.has("week")) {
    refuse("New days need their par. Give either " + given.spelled("steps") + " or " +
           given.spelled("week") + ".");
  }
  ScheduleRules rules{.puzzle = puzzle_rules(given), .week = given.numbers("week")};
  rules.no_repeat = static_cast<std::uint32_t>(given.number("no-repeat").value_or(rules.no_repeat));
  rules.min_detour = static_cast<std::uint32_t>(given.number("min-detour").value_or(0));
  rules.seed = given.number("seed").value_or(0);
  if (given.has("pairs")) rules.pairs = inquiry.read_pairs(std::string{given["pairs"]});
  for (const std::string& pair : given.texts("pair")) {
    rules.pairs.push_back(own_pair(words_in(pair), given.spelled("pair")));
  }
  return rules;
}

std::vector<Puzzle> published_days(Inquiry& inquiry, const std::string& file) {
  const Parameters& given = inquiry.given;
  if (!file.empty() && given.has("published")) {
    refuse("The file has the published days. Leave out --published, or give - for the file.");
  }
  if (!file.empty()) return inquiry.read_schedule(file);
  std::vector<Puzzle> days;
  for (const std::string& day : given.texts("published")) {
    const std::vector<std::string> words = words_in(day);
    Puzzle& puzzle = days.emplace_back();
    puzzle.date = parse_date(words.empty() ? "" : words.front());
    puzzle.ladder.assign(words.begin() + 1, words.end());
  }
  return days;
}

ScheduledDays new_days(Inquiry& inquiry, std::span<const Puzzle> published) {
  const Parameters& given = inquiry.given;
  if (!published.empty() && !given.has("until")) {
    if (!given.has("pairs") && !given.has("pair")) return {};
    refuse("Pairs go on new days, and none is asked for. Give " + given.spelled("until") + ".");
  }
  const Date first = parse_date(given.text("date").value_or("today"));
  const Date last = given.has("until") ? parse_date(given["until"]) : first;
  if (published.empty() && last < first) {
    refuse(given.spelled("until") + " is before the first day, " + format_date(first) +
           ". Give a later one, or an earlier " + given.spelled("date") + ".");
  }
  return extend_schedule(inquiry.index, schedule_rules(inquiry), published, first, last);
}

}  // namespace

bool answer_puzzle(Inquiry& inquiry) {
  constexpr std::uint64_t most_on_a_worksheet = 10'000;
  PuzzleChoice choice = read_choice(inquiry.given);
  if (wants_worksheet(inquiry) && choice.number > most_on_a_worksheet) {
    refuse("A worksheet holds at most " + counted(most_on_a_worksheet, "puzzle") +
           ". Ask for fewer.");
  }
  const PuzzlePool pool = find_pool(inquiry);
  inquiry.note_top();
  if (inquiry.given.has("to")) inquiry.note_if_unlisted(inquiry.given["to"]);
  if (!pool.empty() && !choice.seed && !choice.date) choice.seed = inquiry.pick_seed();
  std::vector<Puzzle> sheet;
  const std::uint64_t drawn = pool.draw(choice, [&](const Puzzle& puzzle) {
    if (wants_worksheet(inquiry)) return sheet.push_back(puzzle);
    append_puzzle(inquiry.out, inquiry.index, puzzle, inquiry.format, inquiry.color);
    inquiry.end_item();
  });
  if (wants_worksheet(inquiry)) append_worksheet(inquiry, sheet);
  if (drawn == 0) {
    inquiry.warn("no puzzle meets these rules. " +
                 why_no_puzzle(inquiry.index, puzzle_rules(inquiry.given)));
  } else if (std::min(drawn, pool.size()) < choice.number) {
    inquiry.warn("these rules allow only " + counted(std::min(drawn, pool.size()), "puzzle") +
                 (drawn == choice.number ? ", so the days repeat." : "."));
  }
  return drawn == choice.number;
}

bool answer_schedule(Inquiry& inquiry) {
  const bool is_command = inquiry.given.has("file");
  if (inquiry.given.text("file") == "") refuse("--schedule has an empty name. Give a file, or -.");
  const std::string file{inquiry.given["file"] == "-" ? "" : inquiry.given["file"]};
  const std::vector<Puzzle> published = published_days(inquiry, file);
  const std::vector<std::string> faults = check_schedule(
      inquiry.index, published, std::optional<std::string>{inquiry.given.text("to")});
  for (const std::string& fault : faults) inquiry.warn(fault);

  const ScheduledDays made = new_days(inquiry, published);
  for (const std::string& note : made.notes) inquiry.warn(note);
  if (made.shortfall) {
    if (!is_command) refuse(*made.shortfall);
    inquiry.warn(*made.shortfall + (file.empty() ? "" : " Nothing was written."));
    return false;
  }

  std::string lines;
  for (const Puzzle& puzzle : made.puzzles)
    append_puzzle(lines, inquiry.index, puzzle, Format::json);
  if (!file.empty() && !lines.empty()) inquiry.extend_schedule_file(file, lines);
  if (wants_worksheet(inquiry)) {
    append_worksheet(inquiry, made.puzzles);
  } else if (inquiry.format == Format::json) {
    if (!lines.empty()) lines.pop_back();
    std::ranges::replace(lines, '\n', ',');
    JsonObject object{inquiry.out};
    object.key("results") += '[' + lines + ']';
    object.add("faults", faults).add("notes", made.notes).end_line();
  } else {
    for (const Puzzle& puzzle : made.puzzles) {
      append_puzzle(inquiry.out, inquiry.index, puzzle, inquiry.format, inquiry.color);
    }
  }
  return faults.empty();
}

}  // namespace ladder
