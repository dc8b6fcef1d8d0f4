#pragma once

// The handling of PuzzleRules that pools and schedules share.

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <ladder/puzzle.hpp>

#include "common/words/quote.hpp"
#include "query/index/index_data.hpp"

namespace ladder {

/// A limit that allows every rank.
inline constexpr std::uint32_t any_rank = ~std::uint32_t{0};

/// The rules that can reject a pair, in the order of testing. If every pair is rejected, the last
/// rule that any pair reaches is the one to relax.
enum class Rule : std::uint8_t {
  ends,
  steps,
  shown_words,
  unique,
  detour,
  difficulty,
  new_pair,  ///< This and the next two apply to a schedule, and depend on its other days.
  new_ends,
  new_ladder,
  none
};

/// Which words a puzzle may show, by their roles and a list to avoid. It refers to the index.
class ShownWords {
 public:
  /// Ignores each layout::Role bit that is not in `roles`, which must include `sensitive` or be 0.
  explicit ShownWords(const Index& index, std::span<const std::string> avoid = {},
                      unsigned roles = ~0U);

  /// Whether a player is expected to think of it: it is familiar, and not sensitive.
  [[nodiscard]] bool is_known(WordId word) const { return has(word, familiar_); }
  [[nodiscard]] bool may_come_between(WordId word) const { return is_known(word) && !avoids(word); }
  [[nodiscard]] bool may_end(WordId word, const PuzzleRules& rules) const;
  [[nodiscard]] bool excludes_some() const { return !roles_.empty() || !avoided_.empty(); }

  /// Whether it is sensitive or avoided. Here and in rank(), `word` may be no_word.
  [[nodiscard]] bool excludes(WordId word) const {
    return word != no_word && (!has(word, 0) || avoids(word));
  }

  /// 0 without ranks.
  [[nodiscard]] std::uint32_t rank(WordId word) const {
    return word < ranks_.size() ? ranks_[word] : 0;
  }

  /// Its rank, or any_rank if it may not come between the ends.
  [[nodiscard]] std::uint32_t rarity(WordId word) const {
    return may_come_between(word) ? rank(word) : any_rank;
  }

 private:
  [[nodiscard]] bool avoids(WordId word) const {
    return std::ranges::binary_search(avoided_, word);
  }
  [[nodiscard]] bool has(WordId word, unsigned role) const {
    return roles_.empty() || (roles_[word] & (role | layout::sensitive)) == role;
  }

  const IndexData* index_;
  std::span<const std::uint32_t> ranks_ = index_->ranks();
  std::span<const std::uint8_t> roles_;
  unsigned familiar_, answer_;   // Those roles, or 0 where they do not apply.
  std::vector<WordId> avoided_;  // Sorted.
};

/// `rules`, with `to` normalized. Throws as PuzzlePool's constructor does.
PuzzleRules checked_rules(const Index& index, PuzzleRules rules);

/// The limits on ranks at which bands of puzzles may end, ascending.
std::vector<std::uint32_t> band_limits(const Index& index, const PuzzleRules& rules);

inline bool limits_difficulty(const PuzzleRules& rules) {
  return rules.min_difficulty > 0 || rules.max_difficulty;
}

}  // namespace ladder
