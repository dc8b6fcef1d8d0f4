#pragma once

// Cancellation checks for long work. Check at least every few milliseconds, and only where an
// exception leaves every object usable.

#include <algorithm>
#include <cstddef>
#include <functional>

#include <ladder/cancel.hpp>

namespace ladder {

/// Throws Error (cancelled) if this thread's work should stop.
void check_cancelled();

/// For tight loops: checks once in every 1024 iterations.
inline void check_cancelled(std::size_t iteration) {
  if (iteration % 1024 == 1023) check_cancelled();
}

/// Checks for cancellation once in every 16,384 units of work. A unit is about one memory access.
class CancelPoller {
 public:
  void add_work(std::size_t units = 1) {
    spent_ += units;
    if (spent_ < 16384) return;
    spent_ = 0;
    check_cancelled();
  }

 private:
  std::size_t spent_ = 0;
};

/// Grows a vector with cancellation checks, since zeroing a large allocation is slow.
template <class Vector>
void grow_cancellably(Vector& items, std::size_t size) {
  items.reserve(size);
  while (items.size() < size) {
    check_cancelled();
    items.resize(std::min(size, items.size() + (1 << 22) / sizeof items[0]));
  }
}

/// Sorts with cancellation checks. After a cancellation, the contents of `items` are unspecified.
template <class Range, class Less = std::less<>>
void sort_cancellably(Range&& items, Less less = {}) {
  CancelPoller poller;
  std::sort(items.begin(), items.end(), [&](const auto& a, const auto& b) {
    poller.add_work();
    return less(a, b);
  });
}

}  // namespace ladder
