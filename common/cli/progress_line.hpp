#pragma once

#include <chrono>

#include <ladder/progress.hpp>

namespace ladder::cli {

/// One line of progress on standard error. It appears only on a terminal, and only once the work
/// has taken a while. It is erased when this object ends.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  /// Makes way for other output.
  void erase();

  /// Valid while this object lives. Empty when standard error is not a terminal.
  Progress listener();

 private:
  std::chrono::steady_clock::time_point next_draw_;
  bool drawn_ = false;
};

}  // namespace ladder::cli
