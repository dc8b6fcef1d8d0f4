#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/nearest.hpp>

namespace ladder {

/// What a mistyped word may have meant: as nearest(), but a word that swaps two adjacent characters
/// is at distance 1, the commonest come first at each distance, and sensitive words are left out.
std::vector<NearWord> corrections(const Index& index, std::string_view word, std::uint64_t limit);

}  // namespace ladder
