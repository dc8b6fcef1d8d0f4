#include "query/server/api/served_dictionary.hpp"

#include <chrono>
#include <stop_token>
#include <utility>

#include "common/os/cancel.hpp"

namespace ladder::server {

ServedDictionary::ServedDictionary(const std::filesystem::path& path)
    : Dictionary{Index::open_copy(path)} {
  index().verify();
}

std::any ServedDictionary::work_out(const std::string& key, const std::function<std::any()>& make) {
  if (key != "stats") return make();
  std::call_once(stats_started_, [&] {
    std::packaged_task<std::any(std::stop_token)> task{[make](const std::stop_token& stop) {
      const CancelScope scope{stop};
      return make();
    }};
    stats_ = task.get_future();
    stats_thread_ = std::jthread{std::move(task)};
  });
  constexpr std::chrono::milliseconds patience{10};
  while (stats_.wait_for(patience) != std::future_status::ready) check_cancelled();
  return stats_.get();
}

}  // namespace ladder::server
