#pragma once

// How long work watches a CancelScope. Look at least every few milliseconds, and only where an
// exception leaves every object usable.

#include <cstddef>

#include <ladder/cancel.hpp>

namespace ladder {

/// This thread's innermost scope, or null.
const CancelScope* current_scope();

/// Throws Error (cancelled) if this thread's work should stop.
void check_cancelled();

/// The same, for the nth turn of a loop whose turns are too short to look at each.
inline void check_cancelled(std::size_t turn) {
  if (turn % 1024 == 1023) check_cancelled();
}

}  // namespace ladder
