#include "query/server/api/dictionary.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <stop_token>

namespace ladder::server {
namespace {

/// As many pools as fit in 256 MiB if each is as large as PuzzlePool allows, within reason.
std::size_t pools_to_keep(const Index& index) {
  constexpr std::size_t budget = std::size_t{256} << 20;
  constexpr std::size_t bytes_per_word = 72;
  return std::clamp<std::size_t>(budget / bytes_per_word / (index.size() + 1), 4, 64);
}

Stats compute_until_stopped(const Index& index, const std::stop_token& stop) {
  return compute_stats(index, {.progress = [&](auto... /*progress*/) {
                         if (stop.stop_requested()) throw std::runtime_error{"stopped"};
                       }});
}

}  // namespace

// Splicing moves a Searcher between the lists without allocating, so a destructor may do it.
Dictionary::Loan::Loan(Dictionary& lender) : lender_{lender} {
  const std::lock_guard lock{lender_.searchers_mutex_};
  std::list<Searcher>& idle = lender_.idle_searchers_;
  if (idle.empty()) idle.emplace_back(lender_.index_);
  borrowed_.splice(borrowed_.begin(), idle, idle.begin());
}

Dictionary::Loan::~Loan() {
  const std::lock_guard lock{lender_.searchers_mutex_};
  lender_.idle_searchers_.splice(lender_.idle_searchers_.begin(), borrowed_);
}

Dictionary::Dictionary(const std::filesystem::path& path) : index_{Index::open_copy(path)} {
  index_.verify();
}

PuzzlePool Dictionary::puzzles(const PuzzleRules& rules, Deadline deadline) {
  if (const auto pool = recall(rules)) return *pool;
  const auto watch_time = [&](auto... /*progress*/) { deadline.check(); };
  const PuzzlePool pool{index_, rules, {.threads = 1, .progress = watch_time}};
  remember(rules, pool);
  return pool;
}

std::optional<PuzzlePool> Dictionary::recall(const PuzzleRules& rules) {
  const std::lock_guard lock{pools_mutex_};
  const auto found =
      std::ranges::find_if(pools_, [&](const auto& entry) { return entry.first == rules; });
  if (found == pools_.end()) return std::nullopt;
  pools_.splice(pools_.begin(), pools_, found);
  return found->second;
}

void Dictionary::remember(const PuzzleRules& rules, const PuzzlePool& pool) {
  const std::lock_guard lock{pools_mutex_};
  pools_.remove_if([&](const auto& entry) { return entry.first == rules; });
  pools_.emplace_front(rules, pool);
  if (pools_.size() > pools_to_keep(index_)) pools_.pop_back();
}

const Stats& Dictionary::stats(Deadline deadline) {
  std::call_once(stats_started_, [this] {
    std::packaged_task<Stats(std::stop_token)> task{
        [this](const std::stop_token& stop) { return compute_until_stopped(index_, stop); }};
    stats_ = task.get_future();
    stats_thread_ = std::jthread{std::move(task)};
  });
  if (stats_.wait_until(deadline.time) != std::future_status::ready) {
    throw Refusal{"The figures are still being worked out. Try again shortly.",
                  Status::unavailable};
  }
  return stats_.get();
}

}  // namespace ladder::server
