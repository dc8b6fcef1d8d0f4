#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/puzzle.hpp>
#include <ladder/searcher.hpp>

#include "common/words/edit_distance.hpp"
#include "query/index/any_word.hpp"
#include "query/puzzles/cast.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {

/// The shortest ladders of one pair at a time that a puzzle may show: which is best, and how hard
/// it is to find one. It holds one thread's buffers.
class Solutions {
 public:
  explicit Solutions(const Index& index);

  /// `search` ran from one of the two ends, and reached the other. The goal's rank does not count
  /// if it `is_fixed`. Returns whether some ladder may be shown within `top`; only then may the
  /// functions below be called, and only while `search` and the goal's text are unchanged.
  bool find(const PlainBfs& search, WordId start, const AnyWord& goal, bool is_fixed,
            std::uint32_t top);

  /// The best of them, without the goal.
  [[nodiscard]] std::span<const WordId> ladder() const { return ladder_; }

  [[nodiscard]] Puzzle puzzle();

  /// Of any pair whose par is `steps`.
  [[nodiscard]] std::uint32_t detour(WordId start, std::string_view goal, std::uint32_t steps);

 private:
  /// A word of some such ladder, and what is known of the ways from it to the goal.
  struct Rung {
    WordId word;
    std::uint32_t steps_left;
    std::uint32_t rarity = 0;    // Of the words after it, but for the goal.
    std::uint64_t rank_sum = 0;  // Likewise.
    WordId next = no_word;
    double chance = 1;
  };

  void gather(const PlainBfs& search, WordId start, WordId goal);
  void choose_ladder(std::uint32_t rarity);
  [[nodiscard]] std::uint32_t difficulty();

  /// The rung of `word`, if it is one step nearer the goal than `rung`.
  [[nodiscard]] const Rung* after(const Rung& rung, WordId word) const;
  [[nodiscard]] std::uint32_t rank(WordId word) const;

  Searcher searcher_;
  const IndexData* index_;
  Cast cast_;
  EditDistance edits_;
  AnyWord goal_{};
  std::vector<Rung> rungs_;            // The nearest to the goal first, and the start last.
  std::vector<std::uint32_t> places_;  // For each word, its place in rungs_, if it is there.
  std::vector<WordId> ladder_;
};

}  // namespace ladder
