#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include <ladder/progress.hpp>

namespace ladder {

/// `requested`, or for 0 the number of cores that this process may use.
unsigned thread_count(unsigned requested);

struct Workers {
  unsigned threads = 0;     ///< As for thread_count.
  Progress progress{};      ///< Called after each finished job.
  std::string_view task{};  ///< The name of the work, for `progress`.
};

/// Calls work(job, worker) for each job in [0, jobs), starting them in ascending order. `worker` is
/// the thread's index, below thread_count(workers.threads), for per-thread buffers. After an
/// exception no more jobs start, and it is rethrown here. Workers inherit the caller's CancelScope.
void parallel_for(std::size_t jobs, const Workers& workers,
                  const std::function<void(std::size_t job, unsigned worker)>& work);

}  // namespace ladder
