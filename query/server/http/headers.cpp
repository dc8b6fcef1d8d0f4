#include "query/server/http/headers.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <ctime>

namespace ladder::server {
namespace {

constexpr std::string_view methods = "GET, HEAD, OPTIONS";

constexpr std::string_view page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
constexpr std::string_view worksheet_policy =
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
constexpr std::string_view data_policy = "default-src 'none'; frame-ancestors 'none'";

/// As in "Sun, 31 Jan 2027 08:49:37 GMT". Valid until this thread's next call.
std::string_view http_date() {
  thread_local std::time_t formatted = 0;
  thread_local std::array<char, 32> text{};
  thread_local std::size_t size = 0;
  if (const std::time_t now = std::time(nullptr); now != formatted) {
    std::tm parts{};
    size = std::strftime(text.data(), text.size(), "%a, %d %b %Y %T GMT", gmtime_r(&now, &parts));
    formatted = now;
  }
  return {text.data(), size};
}

}  // namespace

void add_response_fields(const Response& response, const AddField& add) {
  add("Date", http_date());
  if (!response.type.empty()) add("Content-Type", response.type);
  add("Cache-Control", "no-cache");  // A reload, or a new day, changes the answers.
  add("X-Content-Type-Options", "nosniff");
  const std::string_view html_policy = response.is_answer ? worksheet_policy : page_policy;
  add("Content-Security-Policy",
      response.type.starts_with("text/html") ? html_policy : data_policy);
  if (response.status == Status::no_content || response.status == Status::method_not_allowed) {
    add("Allow", methods);
  }
  if (response.status == Status::unavailable) add("Retry-After", "2");
}

void add_cross_origin_fields(const Response& response, std::string_view origin,
                             std::span<const std::string> allowed, const AddField& add) {
  if (allowed.empty()) return;
  if (std::ranges::find(allowed, "*") != allowed.end()) {
    add("Access-Control-Allow-Origin", "*");
  } else {
    add("Vary", "Origin");
    if (std::ranges::find(allowed, origin) == allowed.end()) return;
    add("Access-Control-Allow-Origin", origin);
  }
  add("Access-Control-Expose-Headers", "Retry-After");
  if (response.status == Status::no_content) {  // The answer to a preflight.
    add("Access-Control-Allow-Methods", methods);
    add("Access-Control-Allow-Headers", "*");
    add("Access-Control-Max-Age", "86400");
  }
}

}  // namespace ladder::server
