#pragma once

#include <atomic>
#include <future>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "common/os/cancel.hpp"
#include "query/questions/ask.hpp"
#include "query/server/server.hpp"

namespace ladder::server {

/// When a request's work must stop. The network thread and a worker share it.
struct StopCondition {
  Clock::time_point deadline;
  std::atomic<bool> disconnected = false;
};

/// One loaded index. Each request holds a reference to it, so a reload does not affect that
/// request.
///
/// A result that is to be cached is computed by a background task, and requests wait for its
/// future. So a request can time out while the task goes on, and a retry finds the result.
class ServedDictionary final : public Dictionary {
 public:
  /// Loads a private copy of the index, and verifies it. Throws Error.
  explicit ServedDictionary(const Settings& settings)
      : Dictionary{Index::open(settings.index)}, max_tasks_{settings.threads} {
    index().verify();
  }

  /// Cancels the background tasks, and waits for them.
  ~ServedDictionary() override { closing_ = true; }

  /// Like ask(), but throws Error (cancelled) once the deadline passes or the client disconnects.
  Answer answer(const Parameters& given, const StopCondition& stop) {
    current_stop = &stop;
    const CancelScope scope{[&] { return stop.disconnected || Clock::now() >= stop.deadline; }};
    check_cancelled();
    return ask(*this, given, {.max_bytes = max_answer_bytes, .keep_partial_list = true});
  }

 private:
  struct Task {
    std::string key;
    std::atomic<unsigned> clients = 1;  // Requesters that have not disconnected. 0 cancels it.
    std::shared_future<std::any> result;
  };

  std::any find_or_make(const std::string& key, const WorkOptions& /*work*/,
                        const Make& make) override {
    constexpr std::chrono::milliseconds poll_interval{10};
    if (std::any cached = find(key); cached.has_value()) return cached;
    std::shared_ptr<Task> task = join_task(key, make);
    for (; !task; task = join_task(key, make)) {
      std::this_thread::sleep_for(poll_interval);
      check_cancelled();
    }
    const std::shared_future<std::any> result = task->result;
    try {
      for (bool is_ready = false; !is_ready; check_cancelled()) {
        is_ready = result.wait_for(poll_interval) == std::future_status::ready;
      }
    } catch (const Error&) {
      const std::lock_guard lock{tasks_mutex_};
      if (current_stop->disconnected) --task->clients;  // After a timeout, keep going for a retry.
      throw;
    }
    return result.get();
  }

  /// The task for `key`, started if necessary. Null if there are too many others.
  std::shared_ptr<Task> join_task(const std::string& key, const Make& make) {
    const std::lock_guard lock{tasks_mutex_};
    tasks_.remove_if([](const auto& task) {
      return task->result.wait_for(Clock::duration{}) == std::future_status::ready;
    });
    for (const auto& task : tasks_) {
      if (task->key != key || task->clients == 0) continue;
      ++task->clients;
      return task;
    }
    if (tasks_.size() >= max_tasks_) return nullptr;

    const auto task = std::make_shared<Task>();
    task->key = key;
    const WorkOptions share{static_cast<unsigned>(max_tasks_ / (tasks_.size() + 1))};
    task->result = std::async(std::launch::async, [this, &task = *task, share, make] {
      const CancelScope scope{[&] { return closing_ || task.clients == 0; }};
      return Dictionary::find_or_make(task.key, share, make);
    });
    return tasks_.emplace_back(task);
  }

  static inline thread_local const StopCondition* current_stop = nullptr;
  unsigned max_tasks_;
  std::atomic<bool> closing_ = false;
  std::mutex tasks_mutex_;
  std::list<std::shared_ptr<Task>> tasks_;
};

}  // namespace ladder::server
