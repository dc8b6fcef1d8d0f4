#pragma once

#include <ladder/progress.hpp>

namespace ladder {

/// How to run a long calculation. Its result never depends on these. A plain value, which no call
/// refers to once it has returned.
struct WorkOptions {
  unsigned threads = 0;  ///< 0 for every core.
  Progress progress{};   ///< May throw, to cancel the work.
};

}  // namespace ladder
