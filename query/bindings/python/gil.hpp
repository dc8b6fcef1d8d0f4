#pragma once

// Long work that lets other Python threads run, and that Ctrl-C can stop.

#include <chrono>
#include <exception>
#include <thread>

#include <pybind11/pybind11.h>

#include <ladder/progress.hpp>

namespace ladder::python {

/// Gives up the GIL for as long as it lives.
class Unlocked {
 public:
  Unlocked() : state_{PyEval_SaveThread()} {}
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked() { lock(); }

  /// Now and then runs Python's signal handlers, and throws what they raise. It does nothing on any
  /// thread but the one that made this object.
  void poll() {
    if (std::this_thread::get_id() != owner_ || Clock::now() < next_poll_) return;
    lock();
    const auto raised = PyErr_CheckSignals() == 0
                            ? nullptr
                            : std::make_exception_ptr(pybind11::error_already_set{});
    state_ = PyEval_SaveThread();
    next_poll_ = Clock::now() + interval;
    if (raised) std::rethrow_exception(raised);
  }

  /// Polls. Valid while this object lives.
  Progress progress() {
    return [this](std::string_view, std::uint64_t, std::uint64_t) { poll(); };
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{50};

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
};

/// What `work` returns, which it works out without the GIL. It may take the Unlocked, to poll.
template <class Work>
auto without_gil(const Work& work) {
  Unlocked unlocked;
  if constexpr (requires { work(unlocked); }) {
    return work(unlocked);
  } else {
    return work();
  }
}

}  // namespace ladder::python
