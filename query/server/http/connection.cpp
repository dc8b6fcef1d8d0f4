#include "query/server/http/connection.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/http/write.hpp>

#include "common/words/quote.hpp"
#include "query/server/http/headers.hpp"

namespace ladder::server {

namespace beast = boost::beast;
namespace http = beast::http;

namespace {

std::string_view view(beast::string_view text) { return {text.data(), text.size()}; }

constexpr std::size_t bytes_at_once = 2048;

/// `prefix` is in lower case, and `text` in any.
bool begins_with(std::string_view text, beast::string_view prefix) {
  return beast::iequals(beast::string_view{text.data(), text.size()}.substr(0, prefix.size()),
                        prefix);
}

/// The path and query of a target, which may be a whole URL.
std::string_view without_site(std::string_view target) {
  if (!begins_with(target, "http://") && !begins_with(target, "https://")) return target;
  const std::size_t host = target.find("//") + 2;
  return target.substr(std::min(target.find_first_of("/?", host), target.size()));
}

/// The refusal of a header that Beast accepts, and RFC 9112 does not.
std::optional<Response> find_fault(const http::request_parser<http::string_body>& parser) {
  const auto& request = parser.get();
  const bool is_old = request.version() < 11;
  const std::size_t hosts = request.count(http::field::host);
  if (hosts > 1 || (hosts == 0 && !is_old) ||
      view(request[http::field::host]).find_first_of(" \t/?#@\\") != std::string_view::npos) {
    return error_response(Status::bad_request, "Send one Host field, with a host and any port.");
  }
  const std::size_t codings = request.count(http::field::transfer_encoding);
  const bool is_framed = parser.chunked() && !is_old;
  if (codings == 0 || (codings == 1 && is_framed &&
                       beast::iequals(request[http::field::transfer_encoding], "chunked"))) {
    return std::nullopt;
  }
  return error_response(
      is_framed ? Status::not_implemented : Status::bad_request,
      "The only transfer coding here is chunked, in HTTP/1.1. No route takes a body.");
}

}  // namespace

Connection::Connection(Socket socket, Owner& owner) : socket_{std::move(socket)}, owner_{owner} {
  ErrorCode ignored;
  socket_.set_option(boost::asio::ip::tcp::no_delay{true}, ignored);
  socket_.non_blocking(true, ignored);
}

std::string_view Connection::unread() const {
  return {static_cast<const char*>(buffer_.data().data()), buffer_.size()};
}

void Connection::enter(Phase phase) {
  phase_ = phase;
  since_ = Clock::now();
}

void Connection::begin() {
  enter(Phase::idle);
  exchange_ = std::make_unique<Exchange>();
  exchange_->parser.header_limit(max_header_bytes);
  exchange_->parser.body_limit(max_body_bytes);
  parse();
}

void Connection::receive() {
  socket_.async_read_some(buffer_.prepare(bytes_at_once),
                          beast::bind_front_handler(&Connection::on_received, shared_from_this()));
}

void Connection::on_received(ErrorCode error, std::size_t bytes) {
  if (error || !socket_.is_open()) return close();
  if (phase_ == Phase::leaving) return receive();
  buffer_.commit(bytes);
  if (exchange_->skimming) return skim();
  parse();
}

// Beast's limits are on each piece that it is given, so a header that came a line at a time, or a
// body's chunk extensions, could grow without end. Hence the count of our own.
void Connection::parse() {
  auto& parser = exchange_->parser;
  std::size_t& parsed = exchange_->parsed_bytes;
  if (parsed == 0) {
    buffer_.consume(std::min(unread().find_first_not_of("\r\n"), buffer_.size()));
    if (buffer_.size() == 0) return receive();
    exchange_->is_head = unread().starts_with("HEAD ");
  }
  phase_ = Phase::receiving;
  while (!parser.is_done() && buffer_.size() > 0) {
    const bool in_header = !parser.is_header_done();
    ErrorCode error;
    const std::size_t used = parser.put(buffer_.data(), error);
    buffer_.consume(used);
    parsed += used;
    const bool needs_more = error == http::error::need_more;
    if (parsed + (needs_more ? buffer_.size() : 0) >
        max_header_bytes + (in_header ? 0 : max_body_bytes)) {
      return refuse(in_header ? http::error::header_limit : http::error::body_limit);
    }
    if (needs_more) break;
    if (error) return refuse(error);
    if (in_header && settle_by_header()) return;
  }
  if (parser.is_done()) return dispatch();
  receive();
}

bool Connection::settle_by_header() {
  const auto& request = exchange_->parser.get();
  if (auto refusal = find_fault(exchange_->parser)) {
    send(*std::move(refusal));
    return true;
  }
  // No route takes a body, so a client that waits for leave to send one has its answer instead.
  const bool waits =
      request.version() >= 11 && beast::iequals(request[http::field::expect], "100-continue");
  if (waits) dispatch();
  return waits;
}

// A page may read a refusal only if it names the page's origin, which can come late in the header.
void Connection::skim() {
  auto& request = exchange_->parser.get();
  bool ended = exchange_->parser.is_header_done() || owner_.settings().allowed_origins.empty();
  while (!ended && request.count(http::field::origin) == 0) {
    const std::size_t end = unread().find("\r\n");
    if (end == std::string_view::npos) {
      if (buffer_.size() > max_header_bytes) buffer_.consume(buffer_.size() - 2);
      exchange_->skimming = true;
      return receive();
    }
    if (constexpr std::string_view name = "origin:"; begins_with(unread(), name.data())) {
      request.set(http::field::origin,
                  std::string{unread().substr(name.size(), end - name.size())});
    }
    buffer_.consume(end + 2);
    ended = end == 0;
  }
  send(error_response(Status::header_too_large, "The address and the header may take " +
                                                    byte_size(max_header_bytes) + " at most."));
}

void Connection::refuse(ErrorCode error) {
  if (error == http::error::header_limit) return skim();
  if (error == http::error::body_limit) {
    send(error_response(Status::body_too_large, "The body is too large. No route takes one."));
  } else {
    send(error_response(Status::bad_request, "This is not HTTP/1.1: " + error.message() + "."));
  }
}

void Connection::dispatch() {
  const auto& request = exchange_->parser.get();
  exchange_->is_whole = exchange_->parser.is_done();
  Outcome outcome =
      owner_.answer({view(request.method_string()), without_site(view(request.target())),
                     !request.body().empty() || !exchange_->is_whole});
  if (auto* const response = std::get_if<Response>(&outcome)) return send(std::move(*response));
  enter(Phase::working);
  owner_.start(std::get<Job>(std::move(outcome)), shared_from_this());
}

// A client that has gone looks just like one that has only finished sending, until something is
// sent to it: then its system resets the connection. So it gets the byte that begins any response.
void Connection::probe() {
  ErrorCode error;
  socket_.remote_endpoint(error);
  if (error) return close();
  while (!error && buffer_.size() < max_header_bytes) {
    buffer_.commit(socket_.read_some(buffer_.prepare(bytes_at_once), error));
  }
  if (error != boost::asio::error::would_block && !exchange_->begun) {
    exchange_->begun = socket_.write_some(boost::asio::buffer("H", 1), error) == 1;
  }
}

void Connection::send(Response response) {
  enter(Phase::sending);
  const auto& request = exchange_->parser.get();
  auto& message = exchange_->response;
  message.result(static_cast<unsigned>(response.status));
  const AddField add = [&](std::string_view name, std::string_view value) {
    message.insert({name.data(), name.size()}, beast::string_view{value.data(), value.size()});
  };
  add_response_fields(response, add);
  add_cross_origin_fields(response, view(request[http::field::origin]),
                          owner_.settings().allowed_origins, add);
  if (response.status != Status::no_content) message.content_length(response.body.size());
  message.version(request.version());
  message.keep_alive(exchange_->is_whole && request.keep_alive() && owner_.has_room());
  if (!exchange_->is_head) message.body() = std::move(response.body);

  auto& serializer = exchange_->serializer.emplace(message);
  if (exchange_->begun) {
    ErrorCode ignored;
    serializer.next(ignored, [](auto&&... /*buffers*/) {});
    serializer.consume(1);
  }
  http::async_write(socket_, serializer,
                    beast::bind_front_handler(&Connection::on_sent, shared_from_this()));
}

void Connection::on_sent(ErrorCode error, std::size_t /*bytes*/) {
  if (error || !socket_.is_open()) return close();
  if (exchange_->response.keep_alive()) return begin();
  // Closing with input unread would reset the connection, and could cost the client its response.
  enter(Phase::leaving);
  socket_.shutdown(Socket::shutdown_send, error);
  receive();
}

void Connection::close() {
  if (!socket_.is_open()) return;
  ErrorCode ignored;
  socket_.close(ignored);
  owner_.closed(shared_from_this());
}

}  // namespace ladder::server
