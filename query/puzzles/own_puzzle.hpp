#pragma once

// Ladders that a setter gives, as opposed to those that are generated.

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <ladder/searcher.hpp>

#include "query/puzzles/rules.hpp"

namespace ladder {

/// As in: "cold" to "warm".
std::string ends_of(std::span<const std::string> words);

/// The same for a pair and its reverse, however they are typed.
inline std::pair<std::string, std::string> sorted_ends(const Index& index,
                                                       std::span<const std::string> words) {
  return std::minmax({index.normalize(words.front()), index.normalize(words.back())});
}

/// Which word is unlisted or sensitive, or else which is not a legal step, as a clause; empty if
/// none. The last word may be unlisted if it is `to`, which is normalized.
std::string fault_in(const Index& index, const Verdict& verdict, std::string_view to = {});

/// The puzzle of two ends, or of a whole ladder; nothing if it would show an avoided word. Throws
/// as grade_pair does.
std::optional<Puzzle> own_puzzle(const Index& index, const ShownWords& shown,
                                 std::span<const std::string> words);

}  // namespace ladder
