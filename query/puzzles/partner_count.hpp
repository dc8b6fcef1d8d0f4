#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/work_options.hpp>

#include "query/puzzles/rules.hpp"

namespace ladder {

/// For each of `limits` and each word, how many partners have a higher id and a rarity within that
/// limit. That is what PartnerFinder would list, but found for 512 words at a time.
///
/// `limits` ascend, and the last is the rules' `top`, or any_rank. The rules have no `to`.
std::vector<std::vector<std::uint32_t>> count_partners(const Index& index, const PuzzleRules& rules,
                                                       const ShownWords& shown,
                                                       std::span<const std::uint32_t> limits,
                                                       const WorkOptions& work);

/// For each word, the last rule that it reaches with any other as a pair: Rule::none if they are
/// partners and both are `is_free`. It is found the same way, and ignores grades.
std::vector<Rule> rules_reached(const Index& index, const PuzzleRules& rules,
                                const ShownWords& shown, const std::function<bool(WordId)>& is_free,
                                const WorkOptions& work);

}  // namespace ladder
