#pragma once

#include <atomic>
#include <filesystem>
#include <future>
#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "query/questions/ask.hpp"
#include "query/questions/dictionary.hpp"
#include "query/server/server.hpp"

namespace ladder::server {

/// When a request's work must stop. The network thread and a worker share it.
struct Ticket {
  Clock::time_point deadline;
  std::atomic<bool> hung_up = false;
};

/// One loaded index. A request keeps the one that it began with through any reload.
///
/// A result that is to be cached is computed by a background task, and requests wait for its
/// future. So a request can time out while the task goes on, and a retry finds the result.
class ServedDictionary final : public Dictionary {
 public:
  /// Copies the file and checks every byte, so that nothing done to it later matters. Throws Error.
  ServedDictionary(const std::filesystem::path& path, unsigned max_tasks);

  /// Cancels the background tasks, and waits for them.
  ~ServedDictionary() override { closing_ = true; }

  /// As ask(), but it throws Error (cancelled) once the deadline passes or the client hangs up.
  Answer answer(const Parameters& given, const Ticket& ticket);

 private:
  struct Task {
    std::string key;
    std::atomic<unsigned> clients = 1;  // Those that asked and did not hang up. 0 cancels it.
    std::shared_future<std::any> result;
  };

  std::any find_or_make(const std::string& key, const WorkOptions& work, const Make& make) override;
  /// The task for `key`, started if need be. Null if there are too many others.
  std::shared_ptr<Task> join_task(const std::string& key, const Make& make);

  unsigned max_tasks_;
  std::atomic<bool> closing_ = false;
  std::mutex tasks_mutex_;
  std::list<std::shared_ptr<Task>> tasks_;
};

}  // namespace ladder::server
