#pragma once

#include <memory>
#include <string>

#include "common/cli/command_line.hpp"
#include "common/cli/progress_line.hpp"
#include "query/questions/query.hpp"
#include "query/questions/schedule_files.hpp"

namespace ladder::cli {

/// It refers to `query`.
std::unique_ptr<ScheduleFiles> make_schedule_files(Query& query);

/// A query that prints its answer, notes and progress, and reads the user's files.
class CommandQuery final : public Query {
 public:
  CommandQuery(Dictionary& asked, const Parameters& parameters, unsigned threads);

  /// Answers, and prints what is left.
  Status run();

 private:
  void flush();

  ProgressLine progress_;
  std::string unprinted_;
  std::unique_ptr<ScheduleFiles> schedule_files_ = make_schedule_files(*this);
};

}  // namespace ladder::cli
