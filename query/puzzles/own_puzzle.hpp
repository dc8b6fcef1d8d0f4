#pragma once

// Ladders that a setter gives, as opposed to those that are generated.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <ladder/puzzle.hpp>

#include "query/puzzles/shown_words.hpp"

namespace ladder {

/// As in: "cold" to "warm".
std::string ends_of(std::span<const std::string> words);

/// Which word is unlisted or sensitive, or else which step is illegal, as a clause; empty if none.
/// The last word may be unlisted if it is `to`, which is normalized.
std::string fault_in(const Index& index, std::span<const std::string> words,
                     std::string_view to = {});

/// The puzzle of two ends, or of a whole ladder; nothing if it would show an avoided word. Throws
/// as grade_pair does.
std::optional<Puzzle> own_puzzle(const Index& index, const ShownWords& shown,
                                 std::span<const std::string> words);

}  // namespace ladder
