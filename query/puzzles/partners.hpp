#pragma once

// Two words are partners if the rules allow a puzzle between them.

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>

#include "query/index/any_word.hpp"
#include "query/puzzles/cast.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {

/// A limit that admits every rank.
inline constexpr std::uint32_t any_rank = ~std::uint32_t{0};

/// `rules`, with `to` normalized. Throws as PuzzlePool's constructor does.
PuzzleRules checked_rules(const Index& index, PuzzleRules rules);

/// Whether the rules about roles, letters and ranks let `word` be an end.
bool may_be_an_end(const Index& index, const PuzzleRules& rules, const Cast& cast, WordId word);

/// What can stand in the way of a puzzle, in the order of testing. The last that some pair gets to
/// is the one that binds.
enum class Hurdle {
  ends,
  steps,
  shown_words,
  unique,
  detour,
  new_pair,
  new_ends,
  new_ladder,
  none
};

struct Partner {
  WordId word = 0;
  /// The least limit on ranks that admits some shortest ladder, ends included; 0 without ranks.
  /// The word that the rules fix as every puzzle's end does not count.
  std::uint32_t rarity = 0;
};

/// Lists the partners of one word at a time. It holds one thread's buffers, and refers to the
/// index.
class PartnerFinder {
 public:
  PartnerFinder(const Index& index, const Cast& cast);

  /// In the order of their ids.
  std::vector<Partner> partners_of(const AnyWord& subject, const PuzzleRules& rules);

  /// The search from the last subject, and how far the best of the words that it found got.
  [[nodiscard]] const PlainBfs& search() const { return bfs_; }
  [[nodiscard]] Hurdle furthest() const { return furthest_; }

 private:
  /// What is known of the shortest ladders to a word.
  struct Routes {
    std::uint32_t rarity = any_rank;  // Of the words before it. As it is, none may be shown.
    std::uint32_t count = 0;          // It stops at 2.
  };

  void find_routes(std::uint32_t first_rarity, const PuzzleRules& rules);
  [[nodiscard]] std::uint32_t rank(WordId word) const { return ranks_.empty() ? 0 : ranks_[word]; }

  const Index* index_;
  Cast cast_;
  std::span<const std::uint32_t> ranks_;
  PlainBfs bfs_;
  std::vector<Routes> routes_;
  Hurdle furthest_ = Hurdle::steps;
};

}  // namespace ladder
