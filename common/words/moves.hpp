#pragma once

// What it means for two words to be one step apart.

#include <cstdint>
#include <string_view>

#include <ladder/rules.hpp>

#include "common/words/letters.hpp"

namespace ladder {

/// Whether one of `moves` turns `a` into `b`. A word is not its own neighbor.
bool one_step_apart(const Letters& a, const Letters& b, const Moves& moves);

/// The same, for two words each of whose bytes is a letter.
bool bytes_one_step_apart(std::string_view a, std::string_view b, const Moves& moves);

/// A hash that anagrams share. It is part of the file format.
std::uint32_t anagram_key(const Letters& letters);

}  // namespace ladder
