#pragma once

// Requests and responses, as far as the routes care about them.

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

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

/// Thrown to end a request with an error. The client reads what().
class Refusal : public std::runtime_error {
 public:
  explicit Refusal(const std::string& message, Status status = Status::bad_request)
      : std::runtime_error{message}, status_{status} {}

  [[nodiscard]] Status status() const { return status_; }

 private:
  Status status_;
};

/// {"error":message}
Response error_response(Status status, std::string_view message);

}  // namespace ladder::server
