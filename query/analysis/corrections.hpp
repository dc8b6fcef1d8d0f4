#pragma once

#include <ladder/nearest.hpp>

namespace ladder {

/// What a mistyped word may have meant. Like nearest(), but swapping two adjacent characters is one
/// edit, the most common words come first at each distance, and sensitive words are left out.
std::vector<NearWord> corrections(const Index& index, std::string_view word, std::uint64_t limit);

}  // namespace ladder
