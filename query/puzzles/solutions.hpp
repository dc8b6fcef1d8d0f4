#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <ladder/puzzle.hpp>
#include <ladder/searcher.hpp>

#include "common/words/edit_distance.hpp"
#include "query/index/index_data.hpp"
#include "query/puzzles/rules.hpp"
#include "query/search/engines/layer_graph.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {

/// The shortest ladders of one pair at a time that a puzzle may show: which is best, and how hard
/// it is to find one. It holds one thread's buffers, and refers to `shown`.
class Solutions {
 public:
  Solutions(const Index& index, const ShownWords& shown);

  /// The rule about shown words or grades that rejects a pair, or Rule::none. `search` ran from one
  /// of the two ends, and reached the other. `top` replaces that of the rules.
  ///
  /// The functions below need a pair that was not rejected, and `search` and the goal's text
  /// unchanged.
  Rule solve(const PlainBfs& search, WordId start, const AnyWord& goal, const PuzzleRules& rules,
             std::uint32_t top = any_rank);

  /// The best of them. A goal that is not in the dictionary is no_word.
  [[nodiscard]] std::span<const WordId> ladder() const { return ladder_; }

  [[nodiscard]] std::uint32_t difficulty();

  /// By the last solve() that got past the detour, as a measure of its cost.
  [[nodiscard]] std::size_t edges_read() const { return edges_read_; }

  /// The puzzle that shows `ladder`, which may be any that joins the pair.
  [[nodiscard]] Puzzle puzzle(std::span<const WordId> ladder);

 private:
  /// A word of some such ladder, and what is known of the ways from it to the goal.
  struct Rung {
    WordId word;
    std::uint32_t steps_left;
    std::uint32_t rarity = 0;  // Of the words after it, but for the goal.
    double chance = 1;
  };

  struct Within;

  void gather(const PlainBfs& search, WordId start, WordId goal);
  [[nodiscard]] std::uint32_t least_rarity();
  void choose_ladder(std::uint32_t rarity);
  [[nodiscard]] std::uint32_t detour(WordId start, std::uint32_t steps);

  /// The rung of `word`, if it is one step nearer the goal than `rung`.
  [[nodiscard]] const Rung* after(const Rung& rung, WordId word) const;

  Searcher searcher_;
  const IndexData* index_;
  const ShownWords* shown_;
  EditDistance edits_;
  AnyWord goal_{};
  std::size_t edges_read_ = 0;
  std::vector<Rung> rungs_;              // The nearest to the goal first, and the start last.
  std::vector<std::uint32_t> places_;    // For each word, its place in rungs_, if it is there.
  std::vector<std::uint32_t> unranked_;  // Zeros, if the index has no ranks.
  LayerGraph layers_;
  std::vector<WordId> ladder_;
};

}  // namespace ladder
