#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/word_list.hpp>

#include "common/format/layout.hpp"

namespace ladder {

/// The "ranks" and "tiers" sections. Each is empty where the list does not say.
struct Ranking {
  std::vector<std::uint32_t> ranks;
  std::vector<layout::Tier> tiers;
};

/// `positions` has each id's position in `words`.
Ranking rank_words(const WordList& words, std::span<const std::uint32_t> positions);

}  // namespace ladder
