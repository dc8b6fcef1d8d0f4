#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/work_options.hpp>

#include "query/puzzles/cast.hpp"

namespace ladder {

/// For each of `limits` and each word, how many partners have a higher id and a rarity within that
/// limit. That is what PartnerFinder would list, but found for 512 words at a time.
///
/// `limits` ascend, and the last is the rules' `top`, or any_rank. The rules have no `to`.
std::vector<std::vector<std::uint32_t>> count_partners(const Index& index, const PuzzleRules& rules,
                                                       const Cast& cast,
                                                       std::span<const std::uint32_t> limits,
                                                       const WorkOptions& work);

}  // namespace ladder
