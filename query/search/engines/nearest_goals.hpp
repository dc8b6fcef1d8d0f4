#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <ladder/index.hpp>

#include "common/os/cancel.hpp"
#include "query/search/engines/engine.hpp"
#include "query/search/engines/word_filter.hpp"

namespace ladder {

inline constexpr std::size_t most_nearest_goals = 32;

/// What a NearestGoals leaves for the next one to use again.
struct NearestGoalsBuffers {
  /// A walk from one of the sources to one of the goals.
  struct Runner {
    WordId source;
    WordId word;  ///< Where it has got to; or its steps, from an engine that knows them.
    std::uint32_t goal;
  };

  std::vector<Runner> runners;
  std::vector<WordId> starts;
  /// For each word that is reached, a bit for each of its nearest goals.
  std::vector<std::uint32_t> nearest;
};

/// Makes an Engine for several goals, and for a filter, out of one engine for each goal. A neighbor
/// is closer if it is closer to one of the goals that are nearest.
///
/// It keeps to the ladders that are shortest in the whole dictionary. If one of those is allowed,
/// they are the answer. But with a filter it may lead to a word from which all are barred.
template <Engine One>
class NearestGoals {
 public:
  /// All the words are in `component`. The last two must outlive it.
  NearestGoals(const Graph& graph, Component component, const WordFilter& filter,
               NearestGoalsBuffers& buffers)
      : graph_{graph}, first_{component.first}, filter_{filter}, buffers_{buffers} {
    if (buffers.nearest.size() < component.size) buffers.nearest.resize(component.size);
  }

  /// Aims at up to most_nearest_goals, with make(goal) as the engine of each. Returns the nearest
  /// `sources`, in their order; none only in a forged index.
  std::span<const WordId> aim(std::span<const WordId> sources, std::span<const WordId> goals,
                              auto make) {
    goals_ = goals;
    engines_.reserve(goals.size());
    for (const WordId goal : goals) engines_.push_back(make(goal));
    auto& [runners, starts, nearest] = buffers_;
    runners.clear();
    for (const WordId source : sources) {
      for (std::uint32_t goal = 0; goal < goals.size(); ++goal)
        runners.push_back({source, source, goal});
    }
    if (runners.size() > 1) keep_winners(runners);

    starts.clear();
    for (const Runner& runner : runners) {
      if (starts.empty() || starts.back() != runner.source)
        nearest[starts.emplace_back(runner.source) - first_] = 0;
      nearest[runner.source - first_] |= 1U << runner.goal;
    }
    return starts;
  }

  [[nodiscard]] bool is_goal(WordId word) const {
    return std::ranges::find(goals_, word) != goals_.end();
  }

  /// The test lasts until the next call.
  auto closer_than(WordId word) {
    tests_.clear();
    for_each_nearest(word, [&](One& engine, std::uint32_t bit) {
      tests_.emplace_back(engine.closer_than(word), bit);
    });
    return [this](WordId neighbor) {
      std::uint32_t nearest = 0;
      for (auto& [is_closer, bit] : tests_) nearest |= is_closer(neighbor) ? bit : 0;
      if (nearest == 0 || !(filter_.allows(neighbor) || is_goal(neighbor))) return false;
      buffers_.nearest[neighbor - first_] = nearest;
      return true;
    };
  }

  WordId next(WordId word) {
    if (!filter_.allows_all()) return first_neighbor(graph_, word, closer_than(word));
    WordId first = no_word;
    std::uint32_t nearest = 0;
    for_each_nearest(word, [&](One& engine, std::uint32_t bit) {
      const WordId own = next_word(graph_, engine, word);
      nearest = (own < first ? 0 : nearest) | (own <= first ? bit : 0);
      first = std::min(first, own);
    });
    if (first != no_word) buffers_.nearest[first - first_] = nearest;
    return first;
  }

 private:
  using Runner = NearestGoalsBuffers::Runner;

  void for_each_nearest(WordId word, auto visit) {
    for (std::uint32_t rest = buffers_.nearest[word - first_]; rest != 0; rest &= rest - 1) {
      visit(engines_[std::countr_zero(rest)], rest & -rest);
    }
  }

  /// Keeps those that have the fewest steps to go. Walks go side by side, so that their waits for
  /// memory overlap, and none goes further than the winners do.
  void keep_winners(std::vector<Runner>& runners) {
    if constexpr (requires(One& engine) { engine.steps(no_word); }) {
      for (Runner& runner : runners) runner.word = engines_[runner.goal].steps(runner.source);
      const std::uint32_t least = std::ranges::min(runners, {}, &Runner::word).word;
      std::erase_if(runners, [&](const Runner& runner) { return runner.word != least; });
    } else {
      const auto is_out = [&](const Runner& runner) { return runner.word != goals_[runner.goal]; };
      bool all_out = std::ranges::all_of(runners, is_out);
      Pace pace;
      for (std::uint32_t steps = 0; all_out && steps < graph_.size(); ++steps) {
        pace.spend(runners.size());
        for (Runner& runner : runners) {
          runner.word = next_word(graph_, engines_[runner.goal], runner.word);
          if (runner.word == no_word) return runners.clear();
          all_out &= is_out(runner);
        }
      }
      std::erase_if(runners, is_out);
    }
  }

  Graph graph_;
  WordId first_;
  const WordFilter& filter_;
  NearestGoalsBuffers& buffers_;
  std::span<const WordId> goals_;
  std::vector<One> engines_;
  std::vector<std::pair<decltype(std::declval<One&>().closer_than(no_word)), std::uint32_t>> tests_;
};

}  // namespace ladder
