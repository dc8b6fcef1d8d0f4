#pragma once

#include <atomic>
#include <exception>
#include <filesystem>
#include <future>
#include <map>
#include <mutex>
#include <string>

#include <ladder/cancel.hpp>

#include "query/questions/dictionary.hpp"
#include "query/server/api/ticket.hpp"

namespace ladder::server {

/// One loaded index. A request keeps the one that it began with through any reload.
class ServedDictionary final : public Dictionary {
 public:
  /// Thrown where a request needs something worked out, and its thread is not for that.
  struct NotKept : std::exception {};

  /// While it lives, this thread works for `ticket`, and stops when that is of no more use.
  class Turn {
   public:
    Turn(const ServedDictionary& dictionary, Ticket& ticket, bool may_work_out);

   private:
    CancelScope scope_;
  };

  /// Copies the file and checks every byte, so that nothing done to it later matters. Throws Error.
  explicit ServedDictionary(const std::filesystem::path& path);

  /// Says that no new request will come, so that nothing is worth working out past its deadline.
  void retire() { retired_ = true; }

 private:
  /// Needs a Turn. Requests for one key share the work.
  std::any work_out(const std::string& key, const std::function<std::any()>& make) override;

  std::atomic<bool> retired_ = false;
  std::mutex begun_mutex_;
  std::map<std::string, std::shared_future<std::any>> begun_;  // A failure leaves an empty value.
};

}  // namespace ladder::server
