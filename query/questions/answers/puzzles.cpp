#include <ladder/puzzle.hpp>

#include "common/words/quote.hpp"
#include "query/questions/inquiry.hpp"
#include "query/questions/text/ladders.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {
namespace {

void render_puzzle(Inquiry& inquiry, const Puzzle& puzzle) {
  const std::vector<std::string>& ladder = puzzle.ladder;
  const std::string date = puzzle.date ? format_date(*puzzle.date) : "";
  if (inquiry.format == Format::text) {
    if (puzzle.date) inquiry.out += date + ": ";
    append_chain(inquiry.out, inquiry.index, ladder, inquiry.color);
  } else if (inquiry.format == Format::tsv) {
    append_row(inquiry.out, {ladder.front(), ladder.back(), std::to_string(ladder.size()),
                             joined(ladder, " ") + (puzzle.date ? '\t' + date : "")});
  } else {
    JsonObject object{inquiry.out};
    object.add("from", ladder.front()).add("to", ladder.back());
    object.add("length", ladder.size()).add("steps", ladder.size() - 1).add("ladder", ladder);
    object.add("count", puzzle.count).add("rarest_rank", puzzle.rarest_rank);
    if (puzzle.date) object.add("date", date);
    object.end_line();
  }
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
  const Parameters& given = inquiry.given;
  const PuzzleRules rules{.steps = static_cast<std::uint32_t>(*given.number("steps")),
                          .letters = given.number("letters"),
                          .to = std::optional<std::string>{given.text("to")},
                          .top = given.number("top"),
                          .unique = given.flag("unique")};
  std::string key = "puzzles";
  for (const char* rule : {"steps", "letters", "to", "top", "unique"}) {
    append_json(key, given.text(rule));
  }
  return inquiry.dictionary.kept(key, [index = inquiry.index, rules, work = inquiry.work] {
    return PuzzlePool{index, rules, work};
  });
}

}  // namespace

bool answer_puzzle(Inquiry& inquiry) {
  PuzzleChoice choice = read_choice(inquiry.given);
  const PuzzlePool pool = find_pool(inquiry);
  inquiry.note_top();
  if (inquiry.given.has("to")) inquiry.note_if_unlisted(inquiry.given["to"]);
  if (!pool.empty() && !choice.seed && !choice.date) choice.seed = inquiry.pick_seed();
  const std::uint64_t drawn = pool.draw(choice, [&](const Puzzle& puzzle) {
    render_puzzle(inquiry, puzzle);
    inquiry.end_item();
  });
  if (pool.empty()) {
    inquiry.warn("no puzzle meets these rules. Try other --steps, or fewer rules.");
  } else if (pool.size() < choice.number) {
    inquiry.warn("these rules allow only " + counted(pool.size(), "puzzle") +
                 (drawn == choice.number ? ", so the days repeat." : "."));
  }
  return drawn == choice.number;
}

}  // namespace ladder
