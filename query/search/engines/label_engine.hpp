#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "query/index/index_data.hpp"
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
  /// `component` is the goal's, and has labels. Both references must outlive it.
  LabelEngine(const IndexData& index, Component component, WordId goal, LabelBufferPool& pool);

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

/// A ladder to find between two different words of a component that has labels.
struct LabelWalk {
  std::size_t pair;  ///< The caller's own number.
  Component component;
  WordId from;
  WordId to;
  std::size_t second = 0;  ///< Where the words after the first are put.
  std::size_t length = 0;  ///< 0 if it did not arrive, as in a forged index.
};

/// Sets each walk's length, and appends its words to `path` unless that is null. Several walks take
/// turns, so that the label which each needs next comes from memory while the others work.
void walk_together(const IndexData& index, std::span<LabelWalk> walks, Path* path,
                   LabelBufferPool& pool);

}  // namespace ladder
