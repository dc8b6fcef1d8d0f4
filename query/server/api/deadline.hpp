#pragma once

#include "query/server/api/message.hpp"
#include "query/server/settings.hpp"

namespace ladder::server {

/// When a request's work must stop.
struct Deadline {
  Clock::time_point time = Clock::time_point::max();

  [[nodiscard]] bool passed() const { return Clock::now() >= time; }

  /// Throws Refusal once it has passed.
  void check() const {
    if (!passed()) return;
    throw Refusal{"The server ran out of time for this request. Ask for less, or try again later.",
                  Status::unavailable};
  }
};

}  // namespace ladder::server
