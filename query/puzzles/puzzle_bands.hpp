#pragma once

// The order of a pool of puzzles. Published puzzles depend on it: never change it.
//
// Each puzzle belongs to an anchor: the rules' `to`, or else whichever end has the lower id.
// A band has the puzzles of a range of rarities, by anchor and then by the other end's id.

#include <cstdint>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>

#include "query/index/any_word.hpp"
#include "query/puzzles/cast.hpp"

namespace ladder {

struct Band {
  std::uint32_t least_rarity = 0;
  std::uint32_t most_rarity = 0;
  std::vector<WordId> anchors;           ///< Those with a puzzle here.
  std::vector<std::uint64_t> starts{0};  ///< Where each anchor's puzzles start, and then the end.

  [[nodiscard]] std::uint64_t size() const { return starts.back(); }
};

/// The limits on ranks at which bands may end, ascending.
std::vector<std::uint32_t> band_limits(const Index& index, const PuzzleRules& rules);

/// From the commonest to the rarest. `to` is the rules' `to`, if they have one.
std::vector<Band> count_bands(const Index& index, const PuzzleRules& rules, const Cast& cast,
                              const AnyWord& to, const WorkOptions& work);

}  // namespace ladder
