#pragma once

// Two words are partners if the rules allow a puzzle between them.

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>

#include "query/index/any_word.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {

/// A limit that admits every rank.
inline constexpr std::uint32_t any_rank = ~std::uint32_t{0};

/// Whether the rules about letters and ranks let `word` be an end.
bool may_be_an_end(const Index& index, const PuzzleRules& rules, WordId word);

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
  PartnerFinder(const Index& index, const PuzzleRules& rules);

  /// In the order of their ids.
  std::vector<Partner> partners_of(const AnyWord& subject);

 private:
  /// What is known of the shortest ladders to a word.
  struct Routes {
    std::uint32_t rarity = 0;
    std::uint32_t count = 0;  // It stops at 2.
  };

  [[nodiscard]] Routes routes_to(WordId word, std::uint32_t first_rarity) const;

  const Index* index_;
  const PuzzleRules* rules_;
  PlainBfs bfs_;
  std::vector<Routes> routes_;
};

}  // namespace ladder
