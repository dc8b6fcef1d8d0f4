#pragma once

// Finds the puzzles that have a given word, the *anchor*, at one end. Its *partners* are the other
// ends that meet every rule except those on *grades* (detour and difficulty). A ladder's *rarity*
// is the worst rank on it.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <ladder/searcher.hpp>

#include "common/words/edit_distance.hpp"
#include "query/puzzles/rules.hpp"

namespace ladder {

struct Partner {
  WordId word = 0;
  /// The least rarity among its shortest ladders, not counting the rules' `to`.
  std::uint32_t rarity = 0;
};

/// Searches from one anchor at a time, and then solves and grades its puzzles. It holds one
/// thread's buffers, and refers to its arguments and to those of the last search.
class PuzzleSearch {
 public:
  static constexpr std::uint32_t unreached = ~std::uint32_t{0};

  /// Searches use `counted`. Solutions use `shown`, which may allow fewer words.
  PuzzleSearch(const Index& index, const ShownWords& counted, const ShownWords& shown);

  /// BFS to a depth of rules.last_steps(). From `prune_from` steps on, it extends only ladders that
  /// a puzzle may show. Returns whether it pruned any.
  bool search(const AnyWord& anchor, const PuzzleRules& rules, std::uint32_t prune_from);

  /// Searches, and returns the partners in BFS order.
  std::vector<Partner> partners_of(const AnyWord& anchor, const PuzzleRules& rules);

  [[nodiscard]] std::uint32_t steps(WordId word) const {
    return static_cast<std::uint32_t>(routes_[word] >> 32);
  }

  /// The furthest that any word got through the sequence of Rules in partners_of().
  [[nodiscard]] Rule furthest() const { return furthest_; }

  /// The work done by the last search, and by the last solve() that passed the detour rule.
  [[nodiscard]] std::size_t words_reached() const { return reached_; }
  [[nodiscard]] std::size_t edges_read() const { return edges_read_; }

  /// Chooses the ladder from `partner` to the anchor (or the reverse), with a rarity of at most
  /// `top`. Returns the rule that rejects the pair. The functions below require Rule::none.
  Rule solve(WordId partner, bool starts_at_anchor = false, std::uint32_t top = any_rank);

  /// A goal that is not in the dictionary is no_word.
  [[nodiscard]] std::span<const WordId> ladder() const { return ladder_; }
  [[nodiscard]] std::uint32_t difficulty();

  /// The puzzle that shows `ladder`, which may be any that joins the pair.
  [[nodiscard]] Puzzle puzzle(std::span<const WordId> ladder);

 private:
  /// A known word on a shortest ladder of the pair.
  struct Rung {
    WordId word;
    std::uint32_t steps_left;
    std::uint32_t rarity = any_rank;  // The least on any path to it from the partner.
    WordId next = no_word;            // On the best path to the goal.
    std::uint64_t rank_sum = 0;       // Of that path.
    double chance = 1;                // That a random walk from here finishes at par.
  };

  std::uint32_t list_rungs(WordId partner, bool starts_at_anchor);
  void choose_ladder(std::uint32_t rarity);
  std::uint32_t detour(WordId start, std::uint32_t steps);
  std::uint32_t edits_to_goal(WordId word);
  Rung* rung_at(WordId word, std::uint32_t steps_left);

  Searcher searcher_;
  const IndexData* index_;
  const ShownWords* counted_;
  const ShownWords* shown_;
  const PuzzleRules* rules_ = nullptr;
  EditDistance edits_;
  AnyWord anchor_{}, goal_{};
  Rule furthest_ = Rule::steps;
  std::size_t reached_ = 0, edges_read_ = 0;
  std::vector<WordId> queue_;          // It begins with the words reached.
  std::vector<std::uint64_t> routes_;  // For each word: steps << 32 | rarity of the words between.
  std::vector<std::uint8_t> counts_;   // For each word, with `unique`: its ladders, up to 2.
  std::vector<Rung> rungs_;            // The nearest to the goal first, and the start last.
  std::vector<std::uint32_t> positions_;  // For each word, its position in rungs_, if it is there.
  std::vector<WordId> ladder_;
};

/// For each of `limits` and each word, how many partners have a higher id and a rarity within that
/// limit, by multi-source BFS. `limits` ascend to `rules.top` or any_rank. `rules.to` must be
/// unset.
std::vector<std::vector<std::uint32_t>> count_partners(const Index& index, const PuzzleRules& rules,
                                                       const ShownWords& shown,
                                                       std::span<const std::uint32_t> limits,
                                                       const WorkOptions& work);

/// For each word, the furthest that any pair with it gets through the sequence of Rules: Rule::none
/// if they are partners and both pass `is_free`. It uses multi-source BFS, and ignores grades.
std::vector<Rule> rules_reached(const Index& index, const PuzzleRules& rules,
                                const ShownWords& shown, const std::function<bool(WordId)>& is_free,
                                const WorkOptions& work);

}  // namespace ladder
