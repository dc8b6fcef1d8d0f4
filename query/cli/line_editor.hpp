#pragma once

#include <optional>
#include <string>

namespace ladder::cli {

/// Reads lines from the terminal on standard input, and prompts on standard error.
///
/// History and editing come from libedit, which is loaded only here, so that a one-shot query does
/// not pay for it. Without libedit, or on a dumb terminal, lines are read plainly.
/// A process may have only one, on one thread.
class LineEditor {
 public:
  LineEditor();

  /// The next line, without its end; nothing at the end of the input.
  std::optional<std::string> read(const char* prompt) const;

 private:
  char* (*readline_)(const char*) = nullptr;
  int (*add_history_)(const char*) = nullptr;
};

}  // namespace ladder::cli
