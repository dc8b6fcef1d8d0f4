#pragma once

#include <memory>
#include <variant>

#include "query/questions/parameters.hpp"
#include "query/questions/question.hpp"
#include "query/server/api/message.hpp"
#include "query/server/api/served_dictionary.hpp"

namespace ladder::server {

/// Work that would hold up the network thread. It owns all that it needs.
struct Job {
  std::shared_ptr<ServedDictionary> dictionary;
  Parameters given;
  Lane lane;
  /// Whether it may work out what its dictionary keeps. A puzzle is first tried without, so that
  /// those whose pools are ready do not wait behind those whose pools are not.
  bool may_work_out;
};

using Outcome = std::variant<Response, Job>;

/// Answers a request if that takes no time, and otherwise says how to.
/// Every failure becomes a response, here and in the next.
Outcome route(const Request& request, const std::shared_ptr<ServedDictionary>& dictionary);

/// Does a job, or gives it back for a slower lane. Statistics may have `threads`.
Outcome perform(Job job, Ticket& ticket, unsigned threads);

Response out_of_time();

}  // namespace ladder::server
