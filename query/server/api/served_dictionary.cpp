#include "query/server/api/served_dictionary.hpp"

#include <chrono>
#include <thread>

#include "common/os/cancel.hpp"

namespace ladder::server {
namespace {

constexpr std::chrono::milliseconds poll_interval{10};

thread_local const Ticket* current_ticket = nullptr;

}  // namespace

ServedDictionary::ServedDictionary(const std::filesystem::path& path, unsigned max_tasks)
    : Dictionary{Index::open_copy(path)}, max_tasks_{max_tasks} {
  index().verify();
}

Answer ServedDictionary::answer(const Parameters& given, const Ticket& ticket) {
  current_ticket = &ticket;
  const CancelScope scope{[&] { return ticket.hung_up || Clock::now() >= ticket.deadline; }};
  check_cancelled();
  return ask(*this, given, {.most_bytes = max_answer_bytes, .keep_partial_list = true});
}

std::any ServedDictionary::find_or_make(const std::string& key, const WorkOptions& /*work*/,
                                        const Make& make) {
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
    if (current_ticket->hung_up) --task->clients;  // One that timed out may retry.
    throw;
  }
  return result.get();
}

auto ServedDictionary::join_task(const std::string& key, const Make& make)
    -> std::shared_ptr<Task> {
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

}  // namespace ladder::server
