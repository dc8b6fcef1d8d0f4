#pragma once

// What ladder-query does differently on a terminal.

#include <unistd.h>

#include "common/os/process.hpp"

namespace ladder::cli {

/// Whether `descriptor` is a terminal that understands escape sequences.
inline bool is_smart_terminal(int descriptor) {
  return environment("TERM") != "dumb" && ::isatty(descriptor) == 1;
}

inline bool wants_color() {
  return environment("NO_COLOR").empty() && is_smart_terminal(STDOUT_FILENO);
}

}  // namespace ladder::cli
