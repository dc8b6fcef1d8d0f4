// Worker threads, and the cancellation scope that they inherit.

#include "common/os/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include <ladder/error.hpp>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

thread_local const CancelScope* innermost = nullptr;

}  // namespace

CancelScope::CancelScope(std::function<bool()> should_stop)
    : should_stop_{std::move(should_stop)}, outer_{std::exchange(innermost, this)} {}

CancelScope::~CancelScope() { innermost = outer_; }

bool CancelScope::stop_requested() const {
  return should_stop_() || (outer_ != nullptr && outer_->stop_requested());
}

void check_cancelled() {
  if (innermost == nullptr || !innermost->stop_requested()) return;
  throw Error{ErrorCode::cancelled, "The work was cancelled. Allow more time, or ask for less."};
}

unsigned thread_count(unsigned requested) {
  if (requested != 0) return requested;
#if defined(__linux__)
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

void parallel_for(std::size_t jobs, const Workers& workers,
                  const std::function<void(std::size_t job, unsigned worker)>& work) {
  std::atomic<std::size_t> next{0};
  std::mutex mutex;  // Guards `done`, `failure` and the calls to `progress`.
  std::size_t done = 0;
  std::exception_ptr failure;

  const CancelScope* const caller = innermost;
  const auto run = [&](unsigned worker) {
    try {
      std::optional<CancelScope> scope;
      if (worker > 0 && caller != nullptr) scope.emplace([=] { return caller->stop_requested(); });
      for (std::size_t job = next++; job < jobs; job = next++) {
        check_cancelled();
        work(job, worker);
        if (!workers.progress) continue;
        const std::lock_guard lock{mutex};
        workers.progress(workers.task, ++done, jobs);
      }
    } catch (...) {
      next = jobs;
      const std::lock_guard lock{mutex};
      if (!failure) failure = std::current_exception();
    }
  };

  const std::size_t wanted = std::min<std::size_t>(thread_count(workers.threads), jobs);
  std::vector<std::thread> threads;
  threads.reserve(wanted);
  for (unsigned worker = 1; worker < wanted; ++worker) {
    try {
      threads.emplace_back(run, worker);
    } catch (const std::system_error&) {
      break;  // The threads that did start will do all the jobs.
    }
  }
  run(0);
  for (std::thread& thread : threads) thread.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace ladder
