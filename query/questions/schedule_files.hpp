#pragma once

#include <span>
#include <string>
#include <vector>

#include <ladder/schedule.hpp>

namespace ladder {

/// The files of a schedule, which only the command reads and writes.
class ScheduleFiles {
 public:
  virtual ~ScheduleFiles() = default;

  virtual std::vector<OwnPair> read_pairs(const std::string& path) = 0;

  /// No days if there is no such file. With `will_add`, it first waits for any other writer, and
  /// keeps the next one waiting while this object lives.
  virtual std::vector<Puzzle> read_days(const std::string& path, bool will_add) = 0;

  /// Puts each day after the line of the day before, in the file that was read. The days ascend.
  virtual void add_days(std::span<const Puzzle> days) = 0;
};

}  // namespace ladder
