#pragma once

// The rules about header fields that Beast leaves to its caller.

#include <algorithm>
#include <optional>
#include <span>
#include <string>

#include "query/server/api/router.hpp"

namespace ladder::server {

/// The response to a header that Beast accepts and RFC 9112 does not, if this is one.
inline std::optional<Response> reject_header(const Request& request, bool is_chunked) {
  const bool is_old = request.version() < 11;
  const std::size_t hosts = request.count(http::field::host);
  if (hosts > 1 || (hosts == 0 && !is_old) ||
      request[http::field::host].find_first_of(" \t/?#@\\") != std::string::npos) {
    return error_response(http::status::bad_request, "Send one Host field, as host or host:port.");
  }
  const std::size_t codings = request.count(http::field::transfer_encoding);
  const bool is_plain = boost::beast::iequals(request[http::field::transfer_encoding], "chunked");
  if (codings == 0 || (codings == 1 && is_plain && !is_old)) return std::nullopt;
  return error_response(
      is_chunked && !is_old ? http::status::not_implemented : http::status::bad_request,
      "The only transfer coding here is chunked, in HTTP/1.1. No route takes a body.");
}

/// Lets the page that sent `request` read the response, if its origin is one of `allowed`.
inline void add_cors_fields(Response& response, const Request& request,
                            std::span<const std::string> allowed) {
  if (allowed.empty()) return;
  const bool allows_all = std::ranges::count(allowed, "*") > 0;
  const boost::beast::string_view origin = allows_all ? "*" : request[http::field::origin];
  if (!allows_all) response.set(http::field::vary, "Origin");
  if (std::ranges::count(allowed, view(origin)) == 0) return;
  response.set(http::field::access_control_allow_origin, origin);
  response.set(http::field::access_control_expose_headers, "Retry-After");
  if (response.result() == http::status::no_content) {  // The answer to a preflight.
    response.set(http::field::access_control_allow_methods, allowed_methods);
    response.set(http::field::access_control_allow_headers, "*");
    response.set(http::field::access_control_max_age, "86400");
  }
}

}  // namespace ladder::server
