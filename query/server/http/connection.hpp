#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "query/server/api/message.hpp"
#include "query/server/api/router.hpp"
#include "query/server/settings.hpp"

namespace ladder::server {

using Socket =
    boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;

/// One client: it reads a request, writes the response, and begins again. It keeps no timer; its
/// owner watches phase() and since(). Only the network thread may use it.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  /// What a connection needs from the server.
  class Owner {
   public:
    [[nodiscard]] virtual const Settings& settings() const = 0;
    virtual Outcome answer(const Request& request) = 0;
    /// Runs `job` in its lane, and then calls client->send() on the network thread.
    virtual void start(Job job, std::shared_ptr<Connection> client) = 0;
    /// Whether a client may stay for another request.
    [[nodiscard]] virtual bool has_room() const = 0;
    virtual void closed(const std::shared_ptr<Connection>& client) = 0;

   protected:
    ~Owner() = default;
  };

  enum class Phase : std::uint8_t {
    idle,       ///< No byte of the next request has come.
    receiving,  ///< Part of it has.
    working,    ///< A job has it. Only here is the client waiting for the server.
    sending,
    leaving,  ///< The last response is sent, and the client has yet to hang up.
  };

  Connection(Socket socket, Owner& owner);

  /// Waits for a request.
  void begin();
  void send(Response response);
  /// Drops the client, and tells the owner. Further calls do nothing.
  void close();

  [[nodiscard]] Phase phase() const { return phase_; }

  /// When the server began to wait for the client. A trickle of bytes does not renew it.
  [[nodiscard]] Clock::time_point since() const { return since_; }

 private:
  using ErrorCode = boost::system::error_code;

  void enter(Phase phase);
  void receive();
  void on_received(ErrorCode error, std::size_t bytes);
  void parse();
  void refuse(ErrorCode error);
  void dispatch();
  void on_sent(ErrorCode error, std::size_t bytes);

  Socket socket_;
  Owner& owner_;
  Phase phase_ = Phase::idle;
  Clock::time_point since_;
  boost::beast::flat_buffer buffer_;
  std::optional<boost::beast::http::request_parser<boost::beast::http::string_body>> parser_;
  std::size_t parsed_bytes_ = 0;
  boost::beast::http::response<boost::beast::http::string_body> response_;
};

}  // namespace ladder::server
