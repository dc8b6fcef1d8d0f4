#pragma once

// What pools and schedules share about PuzzleRules.

#include <cstdint>
#include <string>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>

#include "query/puzzles/shown_words.hpp"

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
