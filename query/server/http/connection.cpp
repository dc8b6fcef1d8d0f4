#include "query/server/http/connection.hpp"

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

}  // namespace

Connection::Connection(Socket socket, Owner& owner) : socket_{std::move(socket)}, owner_{owner} {
  ErrorCode ignored;
  socket_.set_option(boost::asio::ip::tcp::no_delay{true}, ignored);
}

void Connection::enter(Phase phase) {
  phase_ = phase;
  since_ = Clock::now();
}

void Connection::begin() {
  enter(Phase::idle);
  parsed_bytes_ = 0;
  parser_.emplace();
  parser_->header_limit(max_header_bytes);
  parser_->body_limit(max_body_bytes);
  if (buffer_.size() == 0) return receive();
  parse();
}

void Connection::receive() {
  constexpr std::size_t bytes_at_once = 2048;
  socket_.async_read_some(buffer_.prepare(bytes_at_once),
                          beast::bind_front_handler(&Connection::on_received, shared_from_this()));
}

void Connection::on_received(ErrorCode error, std::size_t bytes) {
  if (error || !socket_.is_open()) return close();
  if (phase_ == Phase::leaving) return receive();
  buffer_.commit(bytes);
  parse();
}

// Beast's limits are on each piece that it is given, so a header that came a line at a time, or a
// body's chunk extensions, could grow without end. Hence the count of our own.
void Connection::parse() {
  phase_ = Phase::receiving;
  ErrorCode error;
  while (!error && !parser_->is_done() && buffer_.size() > 0) {
    const bool in_header = !parser_->is_header_done();
    const std::size_t used = parser_->put(buffer_.data(), error);
    buffer_.consume(used);
    parsed_bytes_ += used;
    const std::size_t bytes =
        parsed_bytes_ + (error == http::error::need_more ? buffer_.size() : 0);
    if (in_header && bytes > max_header_bytes) error = http::error::header_limit;
    if (!in_header && bytes > max_header_bytes + max_body_bytes) error = http::error::body_limit;
  }
  if (error && error != http::error::need_more) return refuse(error);
  if (parser_->is_done()) return dispatch();
  receive();
}

void Connection::refuse(ErrorCode error) {
  parser_.reset();
  if (error == http::error::header_limit) {
    send(error_response(Status::header_too_large, "The address and the header may take " +
                                                      byte_size(max_header_bytes) + " at most."));
  } else if (error == http::error::body_limit) {
    send(error_response(Status::body_too_large, "The body is too large. No route takes one."));
  } else {
    send(error_response(Status::bad_request, "This is not HTTP/1.1: " + error.message() + "."));
  }
}

void Connection::dispatch() {
  const auto& request = parser_->get();
  Outcome outcome = owner_.answer(
      {view(request.method_string()), view(request.target()), !request.body().empty()});
  if (auto* const response = std::get_if<Response>(&outcome)) return send(std::move(*response));
  enter(Phase::working);
  owner_.start(std::get<Job>(std::move(outcome)), shared_from_this());
}

void Connection::send(Response response) {
  enter(Phase::sending);
  response_.result(static_cast<unsigned>(response.status));
  const AddField add = [this](std::string_view name, std::string_view value) {
    response_.insert({name.data(), name.size()}, beast::string_view{value.data(), value.size()});
  };
  add_response_fields(response, add);
  if (response.status != Status::no_content) response_.content_length(response.body.size());
  if (parser_) {
    const auto& request = parser_->get();
    add_cross_origin_fields(response, view(request[http::field::origin]),
                            owner_.settings().allowed_origins, add);
    response_.version(request.version());
    if (request.method() == http::verb::head) response.body.clear();
  }
  response_.keep_alive(parser_ && parser_->get().keep_alive() && owner_.has_room());
  response_.body() = std::move(response.body);
  http::async_write(socket_, response_,
                    beast::bind_front_handler(&Connection::on_sent, shared_from_this()));
}

void Connection::on_sent(ErrorCode error, std::size_t /*bytes*/) {
  if (error || !socket_.is_open()) return close();
  const bool stays = std::exchange(response_, {}).keep_alive();
  if (stays) return begin();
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
