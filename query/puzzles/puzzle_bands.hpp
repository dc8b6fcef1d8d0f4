#pragma once

// The order of a pool of puzzles. Published puzzles depend on it: never change it.
//
// Each puzzle belongs to an anchor: the rules' `to`, or else whichever end has the lower id.
// A band has the puzzles of a range of rarities, by anchor and then by the other end's id.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>

#include "query/index/index_data.hpp"
#include "query/puzzles/partners.hpp"
#include "query/puzzles/solutions.hpp"

namespace ladder {

struct Band {
  std::uint32_t least_rarity = 0;
  std::uint32_t most_rarity = 0;
  std::vector<WordId> anchors;           ///< Those with a puzzle here.
  std::vector<std::uint64_t> starts{0};  ///< Where each anchor's puzzles start, and then the end.

  [[nodiscard]] std::uint64_t size() const { return starts.back(); }

  /// The anchor of the puzzle at `place`, and how many of that anchor's come before it.
  [[nodiscard]] std::pair<WordId, std::uint64_t> at(std::uint64_t place) const {
    const auto start = std::ranges::upper_bound(starts, place) - 1;
    return {anchors[start - starts.begin()], place - *start};
  }
};

/// Lists the puzzles of one anchor at a time. It holds one thread's buffers, and refers to its
/// arguments.
class AnchorSearch {
 public:
  /// The pool is of the words that `counted` allows, which may be more than `shown` does.
  AnchorSearch(const Index& index, const PuzzleRules& rules, const ShownWords& counted,
               const ShownWords& shown)
      : index_{&index}, rules_{&rules}, finder_{index, counted}, solutions_{index, shown} {}

  /// Their other ends, in the order of their ids. With the rules' `to`, `anchor` is its id.
  const std::vector<Partner>& partners_of(WordId anchor);

  /// The puzzle of the last anchor and one of its partners; nothing if no ladder may be shown
  /// within `top`. `flip` asks to start at the anchor, unless the rules settle the direction.
  std::optional<Puzzle> puzzle(WordId partner, bool flip, std::uint32_t top);

 private:
  bool solve(WordId partner, bool flip, std::uint32_t top);

  const Index* index_;
  const PuzzleRules* rules_;
  AnyWord anchor_{};
  std::vector<Partner> partners_;  // Of anchor_.
  PartnerFinder finder_;
  Solutions solutions_;
};

/// The limits on ranks at which bands may end, ascending.
std::vector<std::uint32_t> band_limits(const Index& index, const PuzzleRules& rules);

/// From the commonest to the rarest. `to` is the id of the rules' `to`, or no_word.
std::vector<Band> count_bands(const Index& index, const PuzzleRules& rules, const ShownWords& shown,
                              WordId to, const WorkOptions& work);

}  // namespace ladder
