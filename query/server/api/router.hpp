#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "query/questions/dictionary.hpp"
#include "query/questions/question.hpp"
#include "query/server/api/message.hpp"
#include "query/server/settings.hpp"

namespace ladder::server {

/// Work that would hold up the network thread. It owns all that it needs.
struct Job {
  Lane lane;
  std::function<Response(Clock::time_point deadline)> run;  ///< Every failure becomes a response.
};

using Outcome = std::variant<Response, Job>;

/// Answers a request if that takes no time, and otherwise says how to.
/// Every failure becomes a response.
Outcome route(const Request& request, const std::shared_ptr<Dictionary>& dictionary);

}  // namespace ladder::server
