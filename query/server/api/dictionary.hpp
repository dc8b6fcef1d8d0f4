#pragma once

#include <filesystem>
#include <future>
#include <list>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/searcher.hpp>
#include <ladder/stats.hpp>

#include "query/server/api/deadline.hpp"

namespace ladder::server {

/// One loaded index, and what is worth keeping from one request to the next. Threads share it, and
/// a request keeps the one that it began with through any reload.
class Dictionary {
 public:
  /// A Searcher that one thread has to itself, until this object ends.
  class Loan {
   public:
    explicit Loan(Dictionary& lender);
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan();

    Searcher& searcher() { return borrowed_.front(); }

   private:
    Dictionary& lender_;
    std::list<Searcher> borrowed_;
  };

  /// Copies the file and checks every byte, so that nothing done to it later matters. Throws Error.
  explicit Dictionary(const std::filesystem::path& path);

  [[nodiscard]] const Index& index() const { return index_; }

  /// A recent pool for these rules, or a new one. Throws as PuzzlePool and `deadline` do.
  PuzzlePool puzzles(const PuzzleRules& rules, Deadline deadline);

  /// The first call starts the calculation, which goes on past any deadline so that a later call
  /// can have its result. Throws Refusal if that is not ready in time.
  const Stats& stats(Deadline deadline);

 private:
  std::optional<PuzzlePool> recall(const PuzzleRules& rules);
  void remember(const PuzzleRules& rules, const PuzzlePool& pool);

  Index index_;

  std::mutex searchers_mutex_;
  std::list<Searcher> idle_searchers_;

  std::mutex pools_mutex_;
  std::list<std::pair<PuzzleRules, PuzzlePool>> pools_;  // The last used comes first.

  std::once_flag stats_started_;
  std::shared_future<Stats> stats_;
  std::jthread stats_thread_;
};

}  // namespace ladder::server
