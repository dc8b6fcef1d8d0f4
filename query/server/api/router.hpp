#pragma once

#include <memory>
#include <variant>

#include "query/questions/parameters.hpp"
#include "query/server/api/message.hpp"
#include "query/server/api/served_dictionary.hpp"

namespace ladder::server {

/// Work that would hold up the network thread. It owns all that it needs.
struct Job {
  std::shared_ptr<ServedDictionary> dictionary;
  Parameters given;
  bool is_slow;
};

using Outcome = std::variant<Response, Job>;

/// Answers a request if that is sure to be brief, and otherwise returns a job for perform().
/// Both turn every failure into a response.
Outcome route(const Request& request, const std::shared_ptr<ServedDictionary>& dictionary);
Response perform(const Job& job, const Ticket& ticket);

}  // namespace ladder::server
