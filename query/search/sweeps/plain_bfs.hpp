#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/graph/graph.hpp"
#include "common/os/cancel.hpp"
#include "query/search/engines/word_filter.hpp"

namespace ladder {

/// Breadth-first search from a set of words. Afterward it is an Engine with those words as its
/// goal. It holds one thread's buffers, and reuses them.
class PlainBfs {
 public:
  static constexpr std::uint32_t unreached = ~std::uint32_t{0};

  explicit PlainBfs(Graph graph) : graph_{graph}, steps_(graph.size(), unreached) {}

  /// Searches from `starts`, which are at `first_steps`. A word that `filter` excludes may still
  /// end a ladder, so it is reached but not expanded.
  void run(std::span<const WordId> starts, std::uint32_t first_steps,
           const WordFilter& filter = {}) {
    for (const WordId word : reached()) steps_[word] = unreached;
    queued_ = 0;

    // Whether a word is new is unpredictable, so this does not branch on it.
    const auto visit = [this](std::span<const WordId> words, std::uint32_t steps) {
      if (queue_.size() < queued_ + words.size()) queue_.resize(2 * (queued_ + words.size()));
      for (const WordId word : words) {
        const std::uint32_t before = steps_[word];
        steps_[word] = std::min(before, steps);
        queue_[queued_] = word;
        queued_ += before == unreached ? 1 : 0;
      }
    };
    visit(starts, first_steps);
    CancelPoller poller;
    for (std::size_t next = 0; next < queued_; ++next) {
      const WordId word = queue_[next];
      poller.add_work(graph_.neighbors(word).size());
      if (steps_[word] == 0 || filter.allows(word)) visit(graph_.neighbors(word), steps_[word] + 1);
    }
  }

  void run(WordId start) { run({&start, 1}, 0); }

  /// The words that the last run reached, nearest first.
  [[nodiscard]] std::span<const WordId> reached() const { return {queue_.data(), queued_}; }

  /// The steps to the farthest words; 0 if it reached nothing.
  [[nodiscard]] std::uint32_t depth() const { return queued_ == 0 ? 0 : steps_[reached().back()]; }

  [[nodiscard]] std::uint32_t steps(WordId word) const { return steps_[word]; }

  [[nodiscard]] bool is_goal(WordId word) const { return steps_[word] == 0; }
  [[nodiscard]] auto closer_than(WordId word) const {
    return [this, word](WordId neighbor) { return steps_[neighbor] < steps_[word]; };
  }

 private:
  Graph graph_;
  std::vector<std::uint32_t> steps_;
  std::vector<WordId> queue_;
  std::size_t queued_ = 0;
};

}  // namespace ladder
