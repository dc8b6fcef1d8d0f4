#include <cstdint>
#include <limits>
#include <optional>
#include <random>
#include <string>

#include <ladder/date.hpp>
#include <ladder/puzzle.hpp>

#include "common/cli/output.hpp"
#include "common/cli/progress_line.hpp"
#include "common/words/quote.hpp"
#include "query/cli/answers.hpp"
#include "query/cli/notes.hpp"
#include "query/cli/terminal.hpp"
#include "query/questions/research_answers.hpp"

namespace ladder::cli {
namespace {

PuzzleRules read_rules(const Request& request) {
  const auto steps = request.positive("steps");
  if (!steps) refuse("--puzzle needs its par. Try: ladder-query --puzzle --steps 4");
  return {.steps = *steps,
          .letters = request.positive("letters", max_letters),
          .to = request.arguments().text("to"),
          .top = request.positive("top"),
          .unique = request.arguments().has("unique")};
}

PuzzleChoice read_choice(const Request& request) {
  const Arguments& arguments = request.arguments();
  PuzzleChoice choice{
      .number = request.positive("number").value_or(1),
      .seed = arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max())};
  if (const auto day = arguments.text("date")) {
    if (choice.seed) refuse("--seed and --date each choose the puzzles. Give only one of them.");
    choice.date = parse_date(*day);
  }
  return choice;
}

std::uint64_t pick_seed(Format format) {
  const std::uint64_t seed = std::random_device{}();
  if (format == Format::text) note("to get the same again, add: --seed " + std::to_string(seed));
  return seed;
}

PuzzlePool count_pool(const Request& request, const PuzzleRules& rules) {
  ProgressLine progress;
  return {request.index(), rules, {request.threads(), progress.listener()}};
}

std::uint64_t print_puzzles(const PuzzlePool& pool, const PuzzleChoice& choice, Format format) {
  const bool color = format == Format::text && wants_color();
  std::string out;
  const std::uint64_t printed = pool.draw(choice, [&](const Puzzle& puzzle) {
    if (color) {
      if (puzzle.date) out += format_date(*puzzle.date) + ": ";
      render_in_color(out, puzzle.ladder);
    } else {
      render_puzzle(out, format, puzzle);
    }
    print_if_full(out);
  });
  print(out);
  return printed;
}

}  // namespace

Status answer_puzzle(const Request& request) {
  const Format format = request.format();
  const PuzzleRules rules = read_rules(request);
  PuzzleChoice choice = read_choice(request);
  const PuzzlePool pool = count_pool(request, rules);
  if (format == Format::text) {
    note_top(request.index(), rules.top);
    if (rules.to) note_if_unlisted(request.index(), request.index().normalize(*rules.to));
  }
  if (pool.empty()) {
    note("no puzzle meets these rules. Try other --steps, or fewer rules.");
    return nothing_found;
  }
  if (!choice.seed && !choice.date) choice.seed = pick_seed(format);
  const bool enough = print_puzzles(pool, choice, format) == choice.number;
  if (pool.size() < choice.number) {
    note("these rules allow only " + counted(pool.size(), "puzzle") +
         (enough ? ", so the days repeat." : "."));
  }
  return enough ? answered : nothing_found;
}

}  // namespace ladder::cli
