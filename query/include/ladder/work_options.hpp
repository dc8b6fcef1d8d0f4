#pragma once

#include <ladder/progress.hpp>

namespace ladder {

/// How to run a long computation. It never affects the result, and no call keeps a reference to it.
struct WorkOptions {
  unsigned threads = 0;  ///< 0 for every core.
  Progress progress{};   ///< May throw, to cancel the work.
};

}  // namespace ladder
