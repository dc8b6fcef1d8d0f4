#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <ladder/schedule.hpp>

namespace ladder {

/// The files of a schedule, which only the command reads and writes.
class ScheduleFiles {
 public:
  virtual ~ScheduleFiles() = default;

  virtual std::vector<OwnPair> read_pairs(const std::string& path) = 0;
  virtual std::vector<Puzzle> read_schedule(const std::string& path) = 0;
  virtual void extend_schedule_file(const std::string& path, std::string_view lines) = 0;
};

}  // namespace ladder
