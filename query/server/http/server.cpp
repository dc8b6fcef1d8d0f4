// One thread does all the networking, and never blocks. Other work is a Job for the quick pool or
// the slow one. Each pool is first in, first out, and every job stops at its deadline, so a queued
// job is reached, and answered with a 503, by its own.

#include "query/server/http/server.hpp"

#include <unistd.h>

#include <csignal>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include "common/cli/output.hpp"
#include "common/os/parallel.hpp"
#include "common/words/quote.hpp"
#include "query/server/api/served_dictionary.hpp"
#include "query/server/http/connection.hpp"

namespace ladder::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using SystemError = boost::system::error_code;
using Acceptor = asio::basic_socket_acceptor<tcp, asio::io_context::executor_type>;
using Client = std::shared_ptr<Connection>;
using Pool = asio::thread_pool;
using Phase = Connection::Phase;

constexpr auto sweep_interval = std::chrono::milliseconds{100};
/// How long a client may keep the server waiting while its place is wanted.
constexpr auto brief_patience = std::chrono::milliseconds{500};

Acceptor listen(asio::io_context& io, const Settings& settings) try {
  const std::string port = std::to_string(settings.port);
  const tcp::endpoint endpoint = *tcp::resolver{io}.resolve(settings.host, port).begin();
  return {io.get_executor(), endpoint};
} catch (const boost::system::system_error& error) {
  throw Error{ErrorCode::io, "cannot listen on " + quote(settings.host) + ", port " +
                                 std::to_string(settings.port) + ": " + error.code().message() +
                                 ". Choose another --host or --port; --port 0 takes a free one."};
}

std::string url_of(const tcp::endpoint& endpoint) {
  const std::string host = endpoint.address().to_string();
  return "http://" + (endpoint.address().is_v6() ? "[" + host + "]" : host) + ":" +
         std::to_string(endpoint.port()) + "/";
}

/// Makes this thread, and any that it starts, yield the processor to the others.
void lower_priority() {
#ifdef __linux__  // Elsewhere this would apply to the whole process.
  [[maybe_unused]] thread_local const int niceness = ::nice(10);
#endif
}

class Server final : public Connection::Owner {
 public:
  explicit Server(const Settings& settings)
      : settings_{settings},
        dictionary_{std::make_shared<ServedDictionary>(settings.index, threads_)},
        acceptor_{listen(io_, settings)} {}

  void run() {
    cli::note("serving " + counted(dictionary_->index().size(), "word") + " at " +
              url_of(acceptor_.local_endpoint()));
    await_signal();
    sweep();
    io_.run();
    for (const auto& [client, ticket] : clients_) abandon(ticket);
  }

  [[nodiscard]] const Settings& settings() const override { return settings_; }
  Outcome answer(const Request& request) override { return route(request, dictionary_); }
  [[nodiscard]] bool has_room() const override { return !stopping_ && !newcomer_; }

  /// A queued job does not keep its client alive, so only the network thread ever ends one.
  void start(Job job, const Client& client) override {
    const auto ticket = clients_[client] = std::make_shared<Ticket>();
    ticket->deadline = Clock::now() + settings_.work_timeout;
    Pool& pool = job.is_slow ? slow_pool_ : quick_pool_;
    asio::post(pool, [this, job = std::move(job), ticket, client = std::weak_ptr{client}] {
      if (job.is_slow) lower_priority();
      asio::post(io_, [this, response = perform(job, *ticket), client]() mutable {
        const auto waiting = clients_.find(client.lock());
        if (waiting == clients_.end()) return;
        waiting->second.reset();
        waiting->first->send(std::move(response));
      });
    });
  }

  void closed(const Client& client) override {
    abandon(clients_.extract(client).mapped());
    if (!newcomer_) return;
    admit(*std::exchange(newcomer_, std::nullopt));
    accept();
  }

 private:
  static void abandon(const std::shared_ptr<Ticket>& ticket) {
    if (ticket) ticket->hung_up = true;
  }

  /// Drops the clients that hung up while they waited for a job.
  void probe_waiting() {
    std::vector<Client> waiting;
    for (const auto& [client, ticket] : clients_) {
      if (ticket) waiting.push_back(client);
    }
    for (const Client& client : waiting) client->probe();
  }

  void accept() {
    if (accepting_ || !has_room()) return;
    accepting_ = true;
    acceptor_.async_accept([this](SystemError error, Socket socket) {
      accepting_ = false;
      if (error) return;  // Perhaps for want of descriptors. The next sweep tries again.
      if (clients_.size() < settings_.max_connections) {
        admit(std::move(socket));
        return accept();
      }
      newcomer_ = std::move(socket);
      drop_overdue();
    });
  }

  void admit(Socket socket) {
    const auto client = std::make_shared<Connection>(std::move(socket), *this);
    clients_.emplace(client, nullptr);
    client->begin();
  }

  /// Drops each client that is out of time, and the slowest of the rest if its place is wanted.
  void drop_overdue() {
    const Clock::time_point now = Clock::now();
    std::vector<Client> overdue;
    Client slowest;
    for (const auto& [client, ticket] : clients_) {
      const Phase phase = client->phase();
      if (phase == Phase::working) continue;
      const bool done = phase == Phase::leaving || (stopping_ && phase == Phase::idle);
      const Clock::duration patience = done ? brief_patience : settings_.idle_timeout;
      if (now - client->since() >= patience) overdue.push_back(client);
      if (!slowest || client->since() < slowest->since()) slowest = client;
    }
    for (const auto& client : overdue) client->close();
    if (newcomer_ && slowest && now - slowest->since() >= brief_patience) slowest->close();
  }

  void sweep() {
    probe_waiting();
    drop_overdue();
    if (stopping_ && clients_.empty()) return io_.stop();
    accept();
    timer_.expires_after(sweep_interval);
    timer_.async_wait([this](SystemError /*error*/) { sweep(); });
  }

  void await_signal() {
    signals_.async_wait([this](SystemError /*error*/, int signal) {
      if (signal == SIGHUP) {
        reload();
      } else {
        stop();
      }
      await_signal();
    });
  }

  /// Signals that come during a reload make one more, since the file may be newer by then.
  void reload() {
    if (stopping_ || ++reloads_wanted_ > 1) return;
    asio::post(loader_, [this] {
      lower_priority();
      std::shared_ptr<ServedDictionary> loaded;
      try {
        loaded = std::make_shared<ServedDictionary>(settings_.index, threads_);
      } catch (const std::exception& error) {
        cli::note(std::string{"keeping the old index: "} + error.what());
      }
      asio::post(io_, [this, loaded = std::move(loaded)] { finish_reload(loaded); });
    });
  }

  void finish_reload(const std::shared_ptr<ServedDictionary>& loaded) {
    if (loaded) {
      // Stopping the old one's tasks and freeing it may take a while too.
      asio::post(loader_, [old = std::exchange(dictionary_, loaded)] {});
      cli::note("reloaded " + name_of(settings_.index) + ": " +
                counted(loaded->index().size(), "word"));
    }
    if (std::exchange(reloads_wanted_, 0) > 1) reload();
  }

  void stop() {
    if (std::exchange(stopping_, true)) return io_.stop();
    // Clients in the system's queue believe that they are connected, and may have asked already.
    if (newcomer_) admit(*std::exchange(newcomer_, std::nullopt));
    SystemError error;
    acceptor_.non_blocking(true, error);
    for (std::size_t late = 0; !error && late < settings_.max_connections; ++late) {
      Socket socket = acceptor_.accept(error);
      if (!error) admit(std::move(socket));
    }
    acceptor_.close(error);
    cli::note("stopping once the open requests are answered");
  }

  const Settings& settings_;
  unsigned threads_ = thread_count(settings_.threads);
  asio::io_context io_{1};
  asio::signal_set signals_{io_, SIGHUP, SIGINT, SIGTERM};
  asio::steady_timer timer_{io_};
  std::shared_ptr<ServedDictionary> dictionary_;
  Acceptor acceptor_;
  std::unordered_map<Client, std::shared_ptr<Ticket>> clients_;  // Those that are working have one.
  std::optional<Socket> newcomer_;  // Accepted at the limit, and waiting for a place.
  bool accepting_ = false;
  bool stopping_ = false;
  unsigned reloads_wanted_ = 0;
  // Last, so that their threads end before anything that they use.
  Pool quick_pool_{threads_};
  Pool slow_pool_{threads_};
  Pool loader_{1};
};

}  // namespace

void serve(const Settings& settings) { Server{settings}.run(); }

}  // namespace ladder::server
