#pragma once

#include <cstdint>
#include <vector>

#include <ladder/word_list.hpp>

namespace ladder {

/// The positions of the words, in their alphabetical order.
std::vector<std::uint32_t> alphabetical_order(const WordList& words);

}  // namespace ladder
