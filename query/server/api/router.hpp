#pragma once

// Turns a request into a response, with no knowledge of sockets.

#include <cstdint>  // Beast 1.74 uses it without including it.
#include <memory>
#include <string_view>
#include <variant>

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "query/server/api/served_dictionary.hpp"

namespace ladder::server {

namespace http = boost::beast::http;
using Request = http::request<http::string_body>;
using Response = http::response<http::string_body>;

inline constexpr const char* allowed_methods = "GET, HEAD, OPTIONS";

inline std::string_view view(boost::beast::string_view text) { return {text.data(), text.size()}; }

/// {"error":message}
Response error_response(http::status status, std::string_view message);

/// Work that would block the network thread. It owns all that it needs.
struct Job {
  std::shared_ptr<ServedDictionary> dictionary;
  Parameters given;
  bool is_slow;
};

/// Answers a request at once if that is certain to be fast, and otherwise returns a job for
/// perform(). Both functions turn every exception into an error response.
std::variant<Response, Job> route(const Request& request, bool has_body,
                                  const std::shared_ptr<ServedDictionary>& dictionary);
Response perform(const Job& job, const StopCondition& stop);

}  // namespace ladder::server
