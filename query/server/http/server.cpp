// One thread does all the networking, and never blocks. Other work is a Job for the quick or the
// slow thread pool. Each pool is FIFO and every job stops at its deadline, so a queued job either
// runs or gets a 503 by its own deadline.

#include "query/server/server.hpp"

#include <unistd.h>

#include <array>
#include <csignal>
#include <ctime>
#include <sstream>
#include <tuple>
#include <unordered_set>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include "common/cli/output.hpp"
#include "query/server/http/connection.hpp"

namespace ladder::server {
namespace {

using asio::ip::tcp;
using Acceptor = asio::basic_socket_acceptor<tcp, asio::io_context::executor_type>;
using Client = Connection::Client;

constexpr std::chrono::milliseconds sweep_interval{100};

Acceptor listen(asio::io_context& io, const Settings& settings) try {
  const std::string port = std::to_string(settings.port);
  const tcp::endpoint endpoint = *tcp::resolver{io}.resolve(settings.host, port).begin();
  return {io.get_executor(), endpoint};
} catch (const boost::system::system_error& error) {
  throw Error{ErrorCode::io, "cannot listen on " + quote(settings.host) + ", port " +
                                 std::to_string(settings.port) + ": " + error.code().message() +
                                 ". Choose another --host or --port; --port 0 takes a free one."};
}

/// Lowers the scheduling priority of this thread, and of any that it starts.
void lower_priority() {
#ifdef __linux__  // Elsewhere this would apply to the whole process.
  [[maybe_unused]] thread_local const int niceness = ::nice(10);
#endif
}

class Server final : public Connection::Owner {
 public:
  explicit Server(const Settings& settings) : settings_{settings} {}

  void run() {
    std::ostringstream address;
    address << acceptor_.local_endpoint();
    const std::string words = counted(dictionary_->index().size(), "word");
    cli::note("serving " + words + " at http://" + address.str() + "/");
    await_signal();
    sweep();
    io_.run();
    while (!clients_.empty()) (*clients_.begin())->close();
  }

  /// A queued job does not keep its client alive, so only the network thread ever destroys one.
  void answer(const Client& client, const Request& request, bool has_body) override {
    auto outcome = route(request, has_body, dictionary_);
    Job* const found = std::get_if<Job>(&outcome);
    if (found == nullptr) return client->send(std::get<Response>(std::move(outcome)));
    asio::thread_pool& pool = found->is_slow ? slow_pool_ : quick_pool_;
    asio::post(pool, [this, job = std::move(*found), stop_condition = client->await_job(),
                      waiting = std::weak_ptr{client}] {
      if (job.is_slow) lower_priority();
      asio::post(io_, [response = perform(job, *stop_condition), waiting]() mutable {
        if (const Client alive = waiting.lock()) alive->send(std::move(response));
      });
    });
  }

  void finish(Response& response) const override {
    response.set(http::field::date, date_.data());
    if (!has_room()) response.keep_alive(false);
  }

  void closed(const Client& client) override {
    clients_.erase(client);
    if (pending_) admit(*std::exchange(pending_, std::nullopt));
    accept();
  }

 private:
  [[nodiscard]] bool has_room() const { return !stopping_ && !pending_; }

  void accept() {
    if (accepting_ || !has_room()) return;
    accepting_ = true;
    acceptor_.async_accept([this](SystemError error, Socket socket) {
      accepting_ = false;
      if (error) return;  // Perhaps for lack of descriptors. The next sweep tries again.
      if (clients_.size() < settings_.max_connections) {
        admit(std::move(socket));
        return accept();
      }
      pending_ = std::move(socket);
      evict_slowest();
    });
  }

  void admit(Socket socket) {
    const auto client = std::make_shared<Connection>(std::move(socket), *this, settings_);
    clients_.insert(client);
    client->begin();
  }

  /// Makes room for the pending connection by closing the client that has been idle the longest.
  void evict_slowest() {
    if (!pending_) return;
    const Client slowest = *std::ranges::min_element(clients_, {}, &Connection::waiting_since);
    if (slowest->waiting_since() <= Clock::now() - grace_period) slowest->close();
  }

  /// Runs on the server's only timer: updates the Date field, and enforces the clients' timeouts.
  void sweep() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::ignore =
        std::strftime(date_.data(), date_.size(), "%a, %d %b %Y %T GMT", gmtime_r(&now, &parts));
    const std::vector<Client> all(clients_.begin(), clients_.end());  // poll() may remove one.
    for (const Client& client : all) client->poll(stopping_);
    evict_slowest();
    if (stopping_ && clients_.empty()) return io_.stop();
    accept();
    timer_.expires_after(sweep_interval);
    timer_.async_wait([this](SystemError /*error*/) { sweep(); });
  }

  void await_signal() {
    signals_.async_wait([this](SystemError /*error*/, int signal) {
      signal == SIGHUP ? reload() : stop();
      await_signal();
    });
  }

  /// Signals during a reload cause one more reload, since the file may have changed again.
  void reload() {
    if (stopping_ || ++reloads_wanted_ > 1) return;
    asio::post(loader_, [this] {
      lower_priority();
      std::shared_ptr<ServedDictionary> loaded;
      try {
        loaded = std::make_shared<ServedDictionary>(settings_);
      } catch (const std::exception& error) {
        cli::note(std::string{"keeping the old index: "} + error.what());
      }
      asio::post(io_, [this, loaded = std::move(loaded)] { finish_reload(loaded); });
    });
  }

  void finish_reload(const std::shared_ptr<ServedDictionary>& loaded) {
    if (loaded) {
      // Destroy the old index off the network thread, since stopping its tasks can be slow.
      asio::post(loader_, [old = std::exchange(dictionary_, loaded)] {});
      cli::note("reloaded " + name_of(settings_.index) + ": " +
                counted(loaded->index().size(), "word"));
    }
    if (std::exchange(reloads_wanted_, 0) > 1) reload();
  }

  void stop() {
    if (std::exchange(stopping_, true)) return io_.stop();
    // Accept the listen backlog too: those clients are connected, and may have sent a request.
    if (pending_) admit(*std::exchange(pending_, std::nullopt));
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
  asio::io_context io_{1};
  asio::signal_set signals_{io_, SIGHUP, SIGINT, SIGTERM};
  asio::steady_timer timer_{io_};
  std::shared_ptr<ServedDictionary> dictionary_ = std::make_shared<ServedDictionary>(settings_);
  Acceptor acceptor_ = listen(io_, settings_);
  std::unordered_set<Client> clients_;
  std::array<char, 32> date_{};    // As in "Sun, 31 Jan 2027 08:49:37 GMT".
  std::optional<Socket> pending_;  // Accepted at the connection limit; waits for a free slot.
  bool accepting_ = false;
  bool stopping_ = false;
  unsigned reloads_wanted_ = 0;
  // Declared last, so that their threads are joined before anything that they use is destroyed.
  asio::thread_pool quick_pool_{settings_.threads};
  asio::thread_pool slow_pool_{settings_.threads};
  asio::thread_pool loader_{1};
};

}  // namespace

void serve(const Settings& settings) { Server{settings}.run(); }

}  // namespace ladder::server
