#pragma once

// Standard output carries results; standard error carries everything else.

#include <chrono>
#include <string_view>

#include <ladder/progress.hpp>

namespace ladder::cli {

/// Writes to standard output at once. Throws Error (io) if that fails.
void print(std::string_view text);

/// Writes "<program>: <message>" and a line end to standard error.
void note(std::string_view message);

/// Writes `text` unchanged to standard error. A failure is ignored: it could not be reported.
void print_error(std::string_view text);

/// Sets a function that print() and note() call first, which may end the program.
void set_output_check(void (*check)());

/// Sets the name that note() begins with. It must outlive every note.
void set_program_name(std::string_view name);

/// One line of progress on standard error. It appears only on a terminal, and only once the work
/// has taken a while. It is erased when this object is destroyed.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  /// Clears the line, before other output.
  void erase();

  /// Valid while this object lives. Empty when standard error is not a terminal.
  Progress listener();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point next_draw_ = Clock::now() + std::chrono::milliseconds{500};
  bool drawn_ = false;
};

}  // namespace ladder::cli
