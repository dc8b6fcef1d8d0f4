#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/serializer.hpp>
#include <boost/beast/http/string_body.hpp>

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
    /// Runs `job` in a thread pool, and then calls client->send() on the network thread.
    virtual void start(Job job, const std::shared_ptr<Connection>& client) = 0;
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
  /// In the working phase, finds out whether the client has gone, and then closes.
  void probe();

  [[nodiscard]] Phase phase() const { return phase_; }

  /// When the server began to wait for the client. A trickle of bytes does not renew it.
  [[nodiscard]] Clock::time_point since() const { return since_; }

 private:
  using ErrorCode = boost::system::error_code;
  using Body = boost::beast::http::string_body;

  [[nodiscard]] std::string_view unread() const;
  void enter(Phase phase);
  void receive();
  void on_received(ErrorCode error, std::size_t bytes);
  void parse();
  /// Answers, and says so, if the header alone decides the response.
  bool settle_by_header();
  void skim();
  void refuse(ErrorCode error);
  void dispatch();
  void on_sent(ErrorCode error, std::size_t bytes);

  Socket socket_;
  Owner& owner_;
  Phase phase_ = Phase::idle;
  Clock::time_point since_;
  boost::beast::flat_buffer buffer_;

  /// One request and its response.
  struct Exchange {
    boost::beast::http::request_parser<Body> parser;
    std::size_t parsed_bytes = 0;
    bool is_head = false;   // Known even where the parser gives up.
    bool skimming = false;  // The header is too large, and is read only for its Origin.
    bool is_whole = false;  // All of the request was read, so another may follow.
    bool begun = false;     // The response's first byte has gone ahead.
    boost::beast::http::response<Body> response;
    std::optional<boost::beast::http::response_serializer<Body>> serializer;
  };
  std::unique_ptr<Exchange> exchange_;
};

}  // namespace ladder::server
