#pragma once

// What pools and schedules share about PuzzleRules.

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>

#include "query/index/index_data.hpp"
#include "query/search/engines/word_filter.hpp"

namespace ladder {

/// A limit that admits every rank.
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
  new_pair,  ///< This and the next two are a schedule's, and depend on its other days.
  new_ends,
  new_ladder,
  none
};

/// Which words a puzzle may show, by their roles and a list to avoid. It refers to the index.
class ShownWords {
 public:
  explicit ShownWords(const Index& index, std::span<const std::string> avoid = {});

  void ignore_roles() { known_.roles = {}; }
  void allow_unfamiliar() { known_.needed_roles = 0; }

  /// The words that a player is expected to think of: familiar, and not sensitive.
  [[nodiscard]] const WordFilter& known() const { return known_; }

  [[nodiscard]] bool bars_some() const { return !known_.roles.empty() || !avoided_.empty(); }
  [[nodiscard]] bool avoids(WordId word) const {
    return std::ranges::binary_search(avoided_, word);
  }
  [[nodiscard]] bool may_come_between(WordId word) const {
    return allows(word, known_.needed_roles);
  }
  [[nodiscard]] bool may_end(WordId word) const { return allows(word, end_role_); }

  /// Whether it is sensitive or avoided. Here and below, `word` may be no_word.
  [[nodiscard]] bool bars(WordId word) const { return word != no_word && !allows(word, 0); }

  /// 0 without ranks. An avoided word has any_rank, so that no ladder through it is chosen.
  [[nodiscard]] std::uint32_t rank(WordId word) const {
    if (avoids(word)) return any_rank;
    return ranks_.empty() || word == no_word ? 0 : ranks_[word];
  }

 private:
  [[nodiscard]] bool allows(WordId word, unsigned role) const {
    return (known_.roles.empty() || (known_.roles[word] & (role | layout::sensitive)) == role) &&
           !avoids(word);
  }

  std::span<const std::uint32_t> ranks_;
  WordFilter known_;
  std::vector<WordId> avoided_;  // Sorted.
  unsigned end_role_ = 0;
};

/// Throws Error (invalid_argument).
[[noreturn]] void reject_request(const std::string& message);

/// `rules`, with `to` normalized. Throws as PuzzlePool's constructor does.
PuzzleRules checked_rules(const Index& index, PuzzleRules rules);

/// Whether the rules about roles, letters and ranks let `word` be an end.
bool may_be_an_end(const Index& index, const PuzzleRules& rules, const ShownWords& shown,
                   WordId word);

inline bool limits_difficulty(const PuzzleRules& rules) {
  return rules.min_difficulty > 0 || rules.max_difficulty;
}

/// Whether each pair must be graded to tell if it is a puzzle.
inline bool limits_grades(const PuzzleRules& rules) {
  return rules.min_detour > 0 || limits_difficulty(rules);
}

}  // namespace ladder
