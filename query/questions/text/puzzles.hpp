#pragma once

// Puzzles as they are asked for and as they are printed.

#include <ladder/schedule.hpp>

#include "query/questions/query.hpp"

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

/// The files of a schedule, which only the command reads and writes.
class ScheduleFiles {
 public:
  virtual ~ScheduleFiles() = default;

  virtual std::vector<OwnPair> read_pairs(std::string_view path) = 0;

  /// No days if there is no such file. With `will_add`, it first waits for any other writer, and
  /// keeps the next one waiting while this object lives.
  virtual std::vector<Puzzle> read_days(const std::string& path, bool will_add) = 0;

  /// Puts each day after the line of the day before, in the file that was read. The days ascend.
  virtual void add_days(std::span<const Puzzle> days) = 0;
};

}  // namespace ladder
