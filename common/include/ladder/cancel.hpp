#pragma once

#include <functional>
#include <utility>

namespace ladder {

/// Makes long calls cancellable. While it exists, it applies to every Ladder call on the thread
/// that created it, and to that call's worker threads. Within 50 ms of a stop request the call
/// throws Error (cancelled), and the objects involved stay usable. Short calls may ignore it.
///
///     const CancelScope scope{stop_token};  // Or a deadline.
///     const Stats stats = compute_stats(index);
///
/// It must be a local variable. Scopes nest, and any one of them can cancel the call.
class CancelScope {
 public:
  /// Cancels once `should_stop` returns true. It is called often, and by several threads at once.
  explicit CancelScope(std::function<bool()> should_stop);

  /// Cancels at a std::chrono::time_point.
  template <class Time, class Clock = typename Time::clock>
  explicit CancelScope(Time deadline)
      : CancelScope{[deadline] { return Clock::now() >= deadline; }} {}

  /// Cancels on a std::stop_token, or any type with stop_requested(). The token is copied.
  template <class Token, class = decltype(std::declval<Token>().stop_requested())>
  explicit CancelScope(const Token& token)
      : CancelScope{[token] { return token.stop_requested(); }} {}

  CancelScope(const CancelScope&) = delete;
  CancelScope& operator=(const CancelScope&) = delete;
  ~CancelScope();

  /// Whether this scope or an enclosing one requests a stop. Thread-safe.
  [[nodiscard]] bool stop_requested() const;

 private:
  std::function<bool()> should_stop_;
  const CancelScope* outer_;
};

}  // namespace ladder
