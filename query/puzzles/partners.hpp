#pragma once

// Two words are partners if the rules, but for those on grades, allow a puzzle between them.

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>

#include "query/index/any_word.hpp"
#include "query/puzzles/rules.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {

struct Partner {
  WordId word = 0;
  /// The least limit on ranks that admits some shortest ladder, ends included; 0 without ranks.
  /// The word that the rules fix as every puzzle's end does not count.
  std::uint32_t rarity = 0;
};

/// Lists the partners of one word at a time. It holds one thread's buffers, and refers to its
/// arguments.
class PartnerFinder {
 public:
  PartnerFinder(const Index& index, const ShownWords& shown);

  /// In the order of their ids.
  std::vector<Partner> partners_of(const AnyWord& subject, const PuzzleRules& rules);

  /// The search from the last subject, and the last rule that any word it found reached.
  [[nodiscard]] const PlainBfs& search() const { return bfs_; }
  [[nodiscard]] Rule furthest() const { return furthest_; }

 private:
  /// What is known of the shortest ladders to a word.
  struct Routes {
    std::uint32_t rarity = any_rank;  // Of the words before it. As it is, none may be shown.
    std::uint32_t count = 0;          // It stops at 2.
  };

  void find_routes(std::uint32_t first_rarity, const PuzzleRules& rules);
  [[nodiscard]] std::uint32_t rank(WordId word) const { return ranks_.empty() ? 0 : ranks_[word]; }

  const Index* index_;
  const ShownWords* shown_;
  std::span<const std::uint32_t> ranks_;
  PlainBfs bfs_;
  std::vector<Routes> routes_;
  Rule furthest_ = Rule::steps;
};

}  // namespace ladder
