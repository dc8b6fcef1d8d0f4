#pragma once

// Releases the GIL around long calls, and lets Ctrl-C cancel them.

#include <atomic>
#include <chrono>
#include <thread>

#include <pybind11/pybind11.h>

#include <ladder/cancel.hpp>

namespace ladder::python {

/// Runs Python's signal handlers, and throws what they raise. Call it in each iteration of a long
/// loop that holds the GIL.
inline void check_signals() {
  if (PyErr_CheckSignals() != 0) throw pybind11::error_already_set{};
}

/// Releases the GIL for as long as it lives. Meanwhile Ladder's calls run Python's signal handlers
/// periodically. If one raises, the call throws Error (cancelled) with that exception pending.
class Unlocked {
 public:
  Unlocked() : state_{PyEval_SaveThread()} {}
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked() { lock(); }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{50};

  bool was_interrupted() {
    if (interrupted_ || std::this_thread::get_id() != owner_ || Clock::now() < next_poll_)
      return interrupted_;
    next_poll_ = Clock::time_point::max();  // A handler may call Ladder, which would poll again.
    lock();
    interrupted_ = PyErr_CheckSignals() != 0;
    state_ = PyEval_SaveThread();
    next_poll_ = Clock::now() + interval;
    return interrupted_;
  }

  // Once Python is exiting, it ends a daemon thread that asks for the GIL by unwinding its stack,
  // which would abort the process here. So the thread sleeps instead, as it does from Python 3.14.
  void lock() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      for (;;) std::this_thread::sleep_for(std::chrono::hours{1});
    }
  }

  PyThreadState* state_;
  std::thread::id owner_ = std::this_thread::get_id();
  Clock::time_point next_poll_ = Clock::now() + interval;
  std::atomic<bool> interrupted_ = false;
  CancelScope scope_{[this] { return was_interrupted(); }};
};

/// Calls `work` without the GIL, and returns its result.
template <class Work>
auto without_gil(const Work& work) {
  Unlocked unlocked;
  return work();
}

}  // namespace ladder::python
