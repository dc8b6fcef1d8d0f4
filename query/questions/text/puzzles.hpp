#pragma once

// Puzzles as they are asked for and as they are printed.

#include <span>
#include <string>

#include <ladder/schedule.hpp>

#include "query/questions/fields.hpp"
#include "query/questions/question.hpp"

namespace ladder {

constexpr auto schema_name(const Puzzle&) { return "Puzzle"; }
void for_each_field(const Puzzle& puzzle, auto&& field) {
  const auto& ladder = puzzle.ladder;
  field("from", ladder.empty() ? std::string_view{} : ladder.front());
  field("to", ladder.empty() ? std::string_view{} : ladder.back());
  field("length", ladder.size());
  field("steps", ladder.size() - 1);
  field("ladder", ladder);
  field("sounds", SoundsOf{ladder});
  field("count", Digits{puzzle.count});
  field("rarest_rank", puzzle.rarest_rank);
  field("date", if_set(puzzle.date));
  field("detour", puzzle.detour);
  field("difficulty", puzzle.difficulty);
  field("shortest_steps", puzzle.shortest_steps);
  field("own", only_if(puzzle.own, puzzle.own));
}

/// Reads two words or a whole ladder, and perhaps a date, in any order. `date` is a cell that must
/// be a date, if it is not empty. `where` begins a refusal.
OwnPair own_pair(std::span<const std::string> cells, const std::string& where,
                 std::string_view date = {});

/// Appends one line. In JSON, it is a line of a schedule.
void append_puzzle(std::string& out, const Index& index, const Puzzle& puzzle, Format format,
                   bool color = false);

}  // namespace ladder
