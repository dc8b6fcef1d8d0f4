#pragma once

#include <functional>
#include <utility>

namespace ladder {

/// Lets long work be stopped. While it lives, each call of Ladder's on the thread that made it
/// watches it, on all of that call's workers. Within 50 ms of a stop the call throws Error
/// (cancelled), and its objects stay usable. A call that is sure to be short does not check.
///
///     const CancelScope scope{stop_token};  // Or a deadline.
///     const Stats stats = compute_stats(index);
///
/// Make it a local variable. Scopes nest, and any of them stops the work.
class CancelScope {
 public:
  /// Stops once `wanted` returns true. It is called often, and by several threads at once.
  explicit CancelScope(std::function<bool()> wanted);

  /// Takes a std::chrono::time_point.
  template <class Time, class Clock = typename Time::clock>
  explicit CancelScope(Time deadline)
      : CancelScope{[deadline] { return Clock::now() >= deadline; }} {}

  /// Takes a std::stop_token, or anything like one.
  template <class Token, class = decltype(std::declval<Token>().stop_requested())>
  explicit CancelScope(const Token& token)
      : CancelScope{[token] { return token.stop_requested(); }} {}

  CancelScope(const CancelScope&) = delete;
  CancelScope& operator=(const CancelScope&) = delete;
  ~CancelScope();

  /// Whether this scope, or one around it, wants the work to stop.
  [[nodiscard]] bool stop_requested() const;

 private:
  std::function<bool()> wanted_;
  const CancelScope* outer_;
};

}  // namespace ladder
