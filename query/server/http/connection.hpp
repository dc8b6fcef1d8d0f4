#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/write.hpp>

#include "common/words/quote.hpp"
#include "query/server/api/router.hpp"

namespace ladder::server {

namespace asio = boost::asio;
using SystemError = boost::system::error_code;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

/// How long a client may stay idle when the server is full, or is closing the connection.
inline constexpr std::chrono::milliseconds grace_period{500};
inline constexpr std::size_t read_bytes = 2048;

/// An error response if the header violates RFC 9112 in a way that Beast accepts.
inline std::optional<Response> reject_header(const Request& request, bool is_chunked) {
  const bool is_http_1_0 = request.version() < 11;
  const std::size_t hosts = request.count(http::field::host);
  if (hosts > 1 || (hosts == 0 && !is_http_1_0) ||
      request[http::field::host].find_first_of(" \t/?#@\\") != std::string::npos) {
    return error_response(http::status::bad_request, "Send one Host field, as host or host:port.");
  }
  const std::size_t codings = request.count(http::field::transfer_encoding);
  const bool is_only_chunked =
      boost::beast::iequals(request[http::field::transfer_encoding], "chunked");
  if (codings == 0 || (codings == 1 && is_only_chunked && !is_http_1_0)) return std::nullopt;
  return error_response(
      is_chunked && !is_http_1_0 ? http::status::not_implemented : http::status::bad_request,
      "Only the chunked transfer coding of HTTP/1.1 is supported. No route takes a body.");
}

/// Adds the CORS fields that let a page read the response, if its origin is one of `allowed`.
inline void add_cors_fields(Response& response, const Request& request,
                            const std::vector<std::string>& allowed) {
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

/// One client connection: it reads a request, writes the response, and repeats. It has no timer;
/// its owner calls poll(). Only the network thread may use it.
class Connection : public std::enable_shared_from_this<Connection> {
  /// Asio's handler for a read or a write: it closes on an error, and otherwise calls `next`.
  auto then(void (Connection::*next)(std::size_t bytes)) {
    return [self = shared_from_this(), next](SystemError error, std::size_t bytes) {
      if (error || !self->socket_.is_open()) return self->close();
      std::invoke(next, self, bytes);
    };
  }

 public:
  using Client = std::shared_ptr<Connection>;

  /// What a connection needs from the server.
  class Owner {
   public:
    /// Calls client->send() on the network thread, now or later.
    virtual void answer(const Client& client, const Request& request, bool has_body) = 0;
    /// Adds the fields that depend on the server. It may turn keep-alive off.
    virtual void finish(Response& response) const = 0;
    virtual void closed(const Client& client) = 0;

   protected:
    ~Owner() = default;
  };

  Connection(Socket socket, Owner& owner, const Settings& settings)
      : socket_{std::move(socket)}, owner_{owner}, settings_{settings} {
    SystemError ignored;
    socket_.set_option(asio::ip::tcp::no_delay{true}, ignored);
    socket_.non_blocking(true, ignored);
  }

  /// Waits for a request.
  void begin() {
    enter(Phase::idle);
    exchange_ = std::make_unique<Exchange>();
    exchange_->parser.header_limit(max_header_bytes);
    exchange_->parser.body_limit(max_body_bytes);
    parse();
  }

  /// Starts the time limit of this request's job. A disconnect also sets the returned condition.
  std::shared_ptr<const StopCondition> await_job() {
    phase_ = Phase::working;
    since_ = Clock::time_point::max();
    exchange_->stop = std::make_shared<StopCondition>();
    exchange_->stop->deadline = Clock::now() + settings_.work_timeout;
    return exchange_->stop;
  }

  void send(Response answer) {
    enter(Phase::sending);
    const Request& request = exchange_->parser.get();
    Response& response = exchange_->response = std::move(answer);
    add_cors_fields(response, request, settings_.allowed_origins);
    response.version(request.version());
    response.keep_alive(exchange_->is_complete && request.keep_alive());
    owner_.finish(response);
    if (exchange_->is_head) response.body().clear();

    auto& serializer = exchange_->serializer;
    if (exchange_->sent_first_byte) {
      SystemError ignored;
      serializer.next(ignored, [](auto&&... /*buffers*/) {});
      serializer.consume(1);
    }
    http::async_write(socket_, serializer, then(&Connection::on_sent));
  }

  /// Closes the socket, and notifies the owner. Further calls do nothing.
  void close() {
    if (!socket_.is_open()) return;
    SystemError ignored;
    socket_.close(ignored);
    if (exchange_->stop) exchange_->stop->disconnected = true;
    owner_.closed(shared_from_this());
  }

  /// Closes the connection if it has timed out, or if the client disconnected during a job.
  void poll(bool is_stopping) {
    if (phase_ == Phase::working) return probe();
    const bool is_done = phase_ == Phase::lingering || (is_stopping && phase_ == Phase::idle);
    if (Clock::now() - since_ >= (is_done ? grace_period : settings_.idle_timeout)) close();
  }

  /// When the server began to wait for the client; time_point::max() during a job. Receiving part
  /// of a request does not reset it, so a slow sender cannot hold the connection.
  [[nodiscard]] Clock::time_point waiting_since() const { return since_; }

 private:
  enum class Phase {
    idle,       ///< No byte of the next request has arrived.
    receiving,  ///< Part of it has.
    skipping,   ///< Its header is too large, and is read only for its Origin.
    working,
    sending,
    lingering,  ///< The last response is sent; waiting for the client to close.
  };

  /// One request and its response.
  struct Exchange {
    http::request_parser<http::string_body> parser;
    std::size_t parsed_bytes = 0;
    bool is_head = false;      // Known even if parsing fails.
    bool is_complete = false;  // All of the request was read, so another may follow.
    bool sent_first_byte = false;
    std::shared_ptr<StopCondition> stop;
    Response response;
    http::response_serializer<http::string_body> serializer{response};
  };

  [[nodiscard]] boost::beast::string_view unread() const {
    return {static_cast<const char*>(buffer_.data().data()), buffer_.size()};
  }

  void enter(Phase phase) {
    phase_ = phase;
    since_ = Clock::now();
  }

  void receive() {
    socket_.async_read_some(buffer_.prepare(read_bytes), then(&Connection::on_received));
  }

  void on_received(std::size_t bytes) {
    if (phase_ == Phase::lingering) return receive();
    buffer_.commit(bytes);
    if (phase_ == Phase::skipping) return reject_large_header();
    parse();
  }

  // Beast's limits apply to each piece that it is given, so a header sent one line at a time, or a
  // body's chunk extensions, could grow without bound. So this also counts the bytes itself.
  void parse() {
    auto& parser = exchange_->parser;
    std::size_t& parsed = exchange_->parsed_bytes;
    if (parsed == 0) {
      buffer_.consume(std::min(unread().find_first_not_of("\r\n"), buffer_.size()));
      if (buffer_.size() == 0) return receive();
      exchange_->is_head = unread().starts_with("HEAD ");
    }
    phase_ = Phase::receiving;
    while (!parser.is_done()) {
      if (buffer_.size() == 0) return receive();
      const bool in_header = !parser.is_header_done();
      SystemError error;
      const std::size_t used = parser.put(buffer_.data(), error);
      buffer_.consume(used);
      parsed += used;
      const std::size_t seen = parsed + (error == http::error::need_more ? buffer_.size() : 0);
      if (error == http::error::header_limit || (in_header && seen > max_header_bytes)) {
        return reject_large_header();
      }
      if (error == http::error::body_limit || seen > max_header_bytes + max_body_bytes) {
        return send(error_response(http::status::payload_too_large,
                                   "The body is too large. No route takes one."));
      }
      if (error == http::error::need_more) return receive();
      if (error) {
        return send(error_response(http::status::bad_request,
                                   "This is not HTTP/1.1: " + error.message() + "."));
      }
      if (!in_header) continue;
      const Request& request = parser.get();
      if (auto refusal = reject_header(request, parser.chunked())) return send(*std::move(refusal));
      // No route takes a body, so a client that asks whether to send one gets its answer instead.
      const auto expected = request[http::field::expect];
      if (request.version() >= 11 && boost::beast::iequals(expected, "100-continue")) break;
    }
    exchange_->is_complete = parser.is_done();
    const bool has_body = !parser.is_done() || !parser.get().body().empty();
    owner_.answer(shared_from_this(), parser.get(), has_body);
  }

  // A browser shows the error only with the CORS fields, so scan the rest of the header for Origin.
  void reject_large_header() {
    phase_ = Phase::skipping;
    Request& request = exchange_->parser.get();
    bool ended = exchange_->parser.is_header_done() || settings_.allowed_origins.empty();
    while (!ended && request.count(http::field::origin) == 0) {
      const auto line = unread().substr(0, unread().find("\r\n"));
      if (line.size() == buffer_.size()) {
        if (buffer_.size() > max_header_bytes) buffer_.consume(buffer_.size() - 2);
        return receive();
      }
      const auto name = line.substr(0, line.find(':') + 1);
      if (boost::beast::iequals(name, "origin:") && line.size() <= max_header_bytes) {
        request.set(http::field::origin, line.substr(name.size()));
      }
      ended = line.empty();
      buffer_.consume(line.size() + 2);
    }
    send(error_response(http::status::request_header_fields_too_large,
                        "The URL and the headers exceed " + byte_size(max_header_bytes) +
                            ". Shorten the request."));
  }

  // Detects a disconnect during a job. A closed socket looks like a half-closed one until we write
  // to it, which causes a reset. So after EOF, send the "H" that begins every response early.
  void probe() {
    SystemError error;
    socket_.remote_endpoint(error);
    if (error) return close();
    while (!error && buffer_.size() < max_header_bytes) {
      buffer_.commit(socket_.read_some(buffer_.prepare(read_bytes), error));
    }
    if (error != asio::error::would_block && !exchange_->sent_first_byte) {
      exchange_->sent_first_byte = socket_.write_some(asio::buffer("H", 1), error) == 1;
    }
  }

  void on_sent(std::size_t /*bytes*/) {
    if (exchange_->response.keep_alive()) return begin();
    // Closing with unread input would reset the connection, and the client could lose the response.
    enter(Phase::lingering);
    SystemError ignored;
    socket_.shutdown(Socket::shutdown_send, ignored);
    receive();
  }

  Socket socket_;
  Owner& owner_;
  const Settings& settings_;
  Phase phase_ = Phase::idle;
  Clock::time_point since_;
  boost::beast::flat_buffer buffer_;
  std::unique_ptr<Exchange> exchange_;
};

}  // namespace ladder::server
