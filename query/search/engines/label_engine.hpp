#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "query/index/index_data.hpp"

namespace ladder {

/// The Engine for a component that has hub labels, which give any word's distance from the goal.
///
/// Reading a label means waiting for memory, so a walk reads as few as it can, and advances in
/// small steps so that several walks can be interleaved:
///
///     engine.start_at(word);
///     while (engine.word() != goal && engine.word() != no_word) engine.try_candidate();
///
/// It holds one thread's buffers. Any method may throw Error (damaged_index).
class LabelEngine {
 public:
  explicit LabelEngine(const IndexData& index) : graph_{index.graph()}, labels_{index.labels()} {}

  /// `component` is the goal's, and has labels.
  void aim(Component component, WordId goal);

  [[nodiscard]] bool is_goal(WordId word) const { return word == goal_; }

  [[nodiscard]] std::uint32_t steps(WordId word) const;

  [[nodiscard]] auto closer_than(WordId word) {
    distances_.resize(cached_distances, ~std::uint32_t{0});
    for (const WordId neighbor : graph_.neighbors(word)) {
      if (!is_cached(neighbor)) labels_.prefetch(neighbor);
    }
    return [this, own = known_steps(word)](WordId neighbor) { return known_steps(neighbor) < own; };
  }

  WordId next(WordId word);

  /// Begins a walk.
  void start_at(WordId word);

  /// Tries one neighbor of word(), and returns whether the walk moved. If it can go no further, as
  /// in a forged index, it moves to no_word.
  bool try_candidate();

  [[nodiscard]] WordId word() const { return word_; }

 private:
  static constexpr std::size_t cached_distances = 2048;

  /// A word and its steps, as the caches hold them.
  [[nodiscard]] std::uint32_t cached(WordId word, std::uint32_t steps) const {
    return layout::hub_entry(word - component_.first, steps);
  }

  [[nodiscard]] bool is_cached(WordId word) const {
    return distances_[word % cached_distances] - cached(word, 0) < layout::far;
  }

  std::uint32_t known_steps(WordId word) {
    if (!is_cached(word)) distances_[word % cached_distances] = cached(word, steps(word));
    return layout::steps_of(distances_[word % cached_distances]);
  }

  [[nodiscard]] bool is_closer(WordId neighbor) const;
  void list_candidates();
  void prefetch_candidate() const;

  Graph graph_;
  const Labels& labels_;
  Component component_;
  WordId goal_ = no_word;
  Label goal_label_{};
  std::vector<std::uint8_t> spread_;  // The goal's steps to each hub, by number.
  // Two caches of words' distances from the goal: lower bounds, and exact values.
  std::array<std::uint32_t, 256> floors_{};
  std::vector<std::uint32_t> distances_;

  WordId word_ = no_word;
  std::uint32_t steps_left_ = 0;
  std::vector<WordId> candidates_;
  std::size_t tried_ = 0, listed_ = 0;  // Of the candidates.
};

}  // namespace ladder
