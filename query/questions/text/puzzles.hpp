#pragma once

// Parsing and printing puzzles.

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

/// Parses two words or a complete ladder, with an optional date in any position. `date`, unless it
/// is empty, is the cell from a date column. `where` is the prefix for error messages.
OwnPair own_pair(std::span<const std::string> cells, const std::string& where,
                 std::string_view date = {});

/// Appends a puzzle as one line. In JSON, that is also the format of a schedule file's lines.
void append_puzzle(std::string& out, const Index& index, const Puzzle& puzzle, Format format,
                   bool color = false);

/// File access for the schedule question. Only ladder-query implements it.
class ScheduleFiles {
 public:
  virtual ~ScheduleFiles() = default;

  virtual std::vector<OwnPair> read_pairs(std::string_view path) = 0;

  /// Returns no days if the file does not exist. With `will_add`, it first takes the writers' lock,
  /// and holds it until this object is destroyed.
  virtual std::vector<Puzzle> read_days(const std::string& path, bool will_add) = 0;

  /// Inserts each day after the previous day's line, in the file that was read. `days` is sorted.
  virtual void add_days(std::span<const Puzzle> days) = 0;
};

}  // namespace ladder
