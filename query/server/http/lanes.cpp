#include "query/server/http/lanes.hpp"

#include <unistd.h>

#include <cstddef>
#include <utility>

#include "common/os/parallel.hpp"

namespace ladder::server {
namespace {

void lower_priority() {
#ifdef __linux__  // Elsewhere this would apply to the whole process.
  constexpr int niceness = 10;
  [[maybe_unused]] const int result = ::nice(niceness);
#endif
}

}  // namespace

WorkQueue::WorkQueue(unsigned threads, bool background) {
  while (threads_.size() < threads) {
    threads_.emplace_back([this, background](const std::stop_token& stop) {
      if (background) lower_priority();
      work(stop);
    });
  }
}

void WorkQueue::add(std::function<void()> task) {
  {
    const std::lock_guard lock{mutex_};
    tasks_.push_back(std::move(task));
  }
  added_.notify_one();
}

void WorkQueue::work(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock{mutex_};
    added_.wait(lock, stop, [this] { return !tasks_.empty(); });
    if (stop.stop_requested()) return;
    const std::function<void()> task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    task();
  }
}

// In the order of Lane. Requests for statistics only wait for one shared calculation.
Lanes::Lanes(unsigned threads)
    : queues_{WorkQueue{thread_count(threads), false}, WorkQueue{thread_count(threads), true},
              WorkQueue{thread_count(threads), true}, WorkQueue{1, true}} {}

WorkQueue& Lanes::operator[](Lane lane) {
  return queues_.at(static_cast<std::size_t>(lane) - static_cast<std::size_t>(Lane::lookup));
}

}  // namespace ladder::server
