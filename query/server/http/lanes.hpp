#pragma once

#include <array>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

#include "query/server/api/questions.hpp"

namespace ladder::server {

/// Threads that take tasks in the order of their arrival. Ending it waits for the tasks that have
/// begun, and drops the others.
class WorkQueue {
 public:
  /// `background` threads yield the processor to the others, where the system allows that.
  WorkQueue(unsigned threads, bool background);

  /// Any thread may call this. `task` must not throw.
  void add(std::function<void()> task);

 private:
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<std::function<void()>> tasks_;
  std::vector<std::jthread> threads_;
};

/// A queue for each Lane but `instant`.
class Lanes {
 public:
  /// `threads` is for each lane, as for thread_count.
  explicit Lanes(unsigned threads);

  WorkQueue& operator[](Lane lane);

 private:
  std::array<WorkQueue, 4> queues_;
};

}  // namespace ladder::server
