#pragma once

#include <atomic>
#include <cstdint>

#include "query/server/settings.hpp"

namespace ladder::server {

/// What the network thread and a lane both know of one request.
struct Ticket {
  enum Stage : std::uint8_t {
    queued,
    answering,    ///< Only here does the lane see to a response by the deadline.
    working_out,  ///< What its dictionary will keep. That goes on past the deadline, for the retry.
  };

  Clock::time_point deadline;
  std::atomic<Stage> stage = queued;
  std::atomic<bool> abandoned = false;  ///< Its client left with no response.
};

}  // namespace ladder::server
