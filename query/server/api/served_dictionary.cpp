#include "query/server/api/served_dictionary.hpp"

#include <chrono>

#include "common/os/cancel.hpp"

namespace ladder::server {
namespace {

/// That of this thread's Turn, if it may work things out.
thread_local Ticket* working_for = nullptr;

}  // namespace

ServedDictionary::Turn::Turn(const ServedDictionary& dictionary, Ticket& ticket, bool may_work_out)
    : scope_{[&] {
        const bool goes_on = ticket.stage == Ticket::working_out && !dictionary.retired_;
        return ticket.abandoned || (!goes_on && Clock::now() >= ticket.deadline);
      }} {
  ticket.stage = Ticket::answering;
  working_for = may_work_out ? &ticket : nullptr;
}

ServedDictionary::ServedDictionary(const std::filesystem::path& path)
    : Dictionary{Index::open_copy(path)} {
  index().verify();
}

std::any ServedDictionary::work_out(const std::string& key, const std::function<std::any()>& make) {
  if (working_for == nullptr) throw NotKept{};
  std::promise<std::any> promise;
  const std::shared_future<std::any> ours = promise.get_future();
  while (true) {
    std::unique_lock lock{begun_mutex_};
    const auto [entry, is_ours] = begun_.try_emplace(key, ours);
    if (is_ours) break;
    const std::shared_future<std::any> theirs = entry->second;
    lock.unlock();
    constexpr std::chrono::milliseconds patience{10};
    while (theirs.wait_for(patience) != std::future_status::ready) check_cancelled();
    if (theirs.get().has_value()) return theirs.get();
  }

  const auto finish = [&](const std::any& result) {
    working_for->stage = Ticket::answering;
    const std::lock_guard lock{begun_mutex_};
    // The statistics are too dear to let pools of puzzles push them out.
    if (key != "stats" || !result.has_value()) begun_.erase(key);
    promise.set_value(result);
  };
  working_for->stage = Ticket::working_out;
  try {
    finish(make());
  } catch (...) {
    finish({});
    throw;
  }
  return ours.get();
}

}  // namespace ladder::server
