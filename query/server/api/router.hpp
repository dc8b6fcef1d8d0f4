#pragma once

// Turns a request into a response, with no knowledge of sockets.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "query/questions/parameters.hpp"
#include "query/server/api/served_dictionary.hpp"

namespace ladder::server {

enum class Status : std::uint16_t {
  ok = 200,
  no_content = 204,
  bad_request = 400,
  not_found = 404,
  method_not_allowed = 405,
  body_too_large = 413,
  header_too_large = 431,
  internal_error = 500,
  not_implemented = 501,
  unavailable = 503,
};

/// Views into the connection's buffer.
struct Request {
  std::string_view method;
  std::string_view target;  ///< The path, and any query string.
  bool has_body = false;
};

struct Response {
  std::string body;
  std::string_view type = "application/json";  ///< Static text.
  Status status = Status::ok;
  bool is_answer = false;  ///< If it is HTML, it has its own styles, and loads nothing.
};

/// {"error":message}
Response error_response(Status status, std::string_view message);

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
