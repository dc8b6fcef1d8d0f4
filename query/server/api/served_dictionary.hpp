#pragma once

#include <filesystem>
#include <future>
#include <mutex>
#include <thread>

#include "query/questions/dictionary.hpp"

namespace ladder::server {

/// One loaded index. A request keeps the one that it began with through any reload.
class ServedDictionary final : public Dictionary {
 public:
  /// Copies the file and checks every byte, so that nothing done to it later matters. Throws Error.
  explicit ServedDictionary(const std::filesystem::path& path);

 private:
  /// The statistics go on past any request's deadline, so that a later request can have them.
  std::any work_out(const std::string& key, const std::function<std::any()>& make) override;

  std::once_flag stats_started_;
  std::shared_future<std::any> stats_;
  std::jthread stats_thread_;
};

}  // namespace ladder::server
