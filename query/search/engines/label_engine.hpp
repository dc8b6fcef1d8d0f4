#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "query/index/labels.hpp"
#include "query/search/engines/engine.hpp"

namespace ladder {

/// What a LabelEngine leaves for the next one to use again.
struct LabelBuffers {
  bool in_use = false;
  Label goal{};
  std::vector<std::uint8_t> spread;  ///< The goal's steps to each hub, by number.
  std::vector<WordId> candidates;
  /// Two caches of words, each with a number of steps: at least how far it is from the goal, and
  /// exactly how far.
  std::array<std::uint32_t, 256> floors{};
  std::vector<std::uint32_t> distances;
};

/// One thread's buffers, for any number of engines at a time.
using LabelBufferPool = std::vector<std::unique_ptr<LabelBuffers>>;

/// The Engine for a component that has hub labels, which give any word's distance from the goal.
///
/// Reading a label means waiting for memory, so a walk reads as few as it can, and comes in pieces
/// that let several walks wait together:
///
///     engine.stand_at(word);
///     while (engine.word() != goal && engine.word() != no_word) engine.try_candidate();
///
/// Everything may throw Error (damaged_index).
class LabelEngine {
 public:
  /// `component` is the goal's, and `labels` serve it. All the references must outlive it.
  LabelEngine(const Graph& graph, const Labels& labels, Component component, WordId goal,
              LabelBufferPool& pool);

  [[nodiscard]] bool is_goal(WordId word) const { return word == goal_; }

  [[nodiscard]] std::uint32_t steps(WordId word) const;

  [[nodiscard]] auto closer_than(WordId word) {
    prefetch_unknown(graph_->neighbors(word));
    return [this, own = known_steps(word)](WordId neighbor) { return known_steps(neighbor) < own; };
  }

  WordId next(WordId word);

  /// Begins a walk.
  void stand_at(WordId word);

  /// Tries one neighbor of word(), and returns whether the walk moved. If it can go no further, as
  /// in a forged index, it moves to no_word.
  bool try_candidate();

  [[nodiscard]] WordId word() const { return word_; }
  [[nodiscard]] std::uint32_t steps_left() const { return steps_left_; }

 private:
  struct GiveBack {
    void operator()(LabelBuffers* buffers) const;
  };

  /// A word and its steps, as the caches hold them.
  [[nodiscard]] std::uint32_t cached(WordId word, std::uint32_t steps) const {
    return layout::hub_entry(word - component_.first, steps);
  }

  std::uint32_t known_steps(WordId word);
  void prefetch_unknown(std::span<const WordId> words);
  [[nodiscard]] bool is_closer(WordId neighbor) const;
  void list_candidates();
  void prefetch_candidate() const;

  const Graph* graph_;
  const Labels* labels_;
  Component component_;
  WordId goal_;
  std::unique_ptr<LabelBuffers, GiveBack> buffers_;
  WordId word_ = no_word;
  std::uint32_t steps_left_ = 0;
  std::size_t candidate_ = 0;
  std::size_t candidates_ = 0;
};

}  // namespace ladder
