#pragma once

// Two words are partners if the rules, but for those on grades, allow a puzzle between them.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>

#include "query/index/index_data.hpp"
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

  const Index* index_;
  const ShownWords* shown_;
  PlainBfs bfs_;
  std::vector<Routes> routes_;
  Rule furthest_ = Rule::steps;
};

/// For each of `limits` and each word, how many partners have a higher id and a rarity within that
/// limit. That is what PartnerFinder would list, but found for 512 words at a time.
///
/// `limits` ascend, and the last is the rules' `top`, or any_rank. The rules have no `to`.
std::vector<std::vector<std::uint32_t>> count_partners(const Index& index, const PuzzleRules& rules,
                                                       const ShownWords& shown,
                                                       std::span<const std::uint32_t> limits,
                                                       const WorkOptions& work);

/// For each word, the last rule that it reaches with any other as a pair: Rule::none if they are
/// partners and both are `is_free`. It is found the same way, and ignores grades.
std::vector<Rule> rules_reached(const Index& index, const PuzzleRules& rules,
                                const ShownWords& shown, const std::function<bool(WordId)>& is_free,
                                const WorkOptions& work);

}  // namespace ladder
