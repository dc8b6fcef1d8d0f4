#pragma once

#include <cstdint>
#include <string_view>

#include <ladder/ladder_view.hpp>
#include <ladder/search_options.hpp>

#include "common/words/letters.hpp"
#include "query/index/index_data.hpp"

namespace ladder {

/// Under Cost::alphabet, a step that is not a change costs more than any change among a to z.
inline constexpr std::uint32_t other_move_cost = 26;

/// What words and steps cost under a Cost other than Cost::steps. It holds one thread's buffers.
class Costs {
 public:
  /// The index has what `cost` needs, and must outlive it.
  Costs(const IndexData& index, Cost cost) : index_{&index}, cost_{cost} {}

  [[nodiscard]] Cost kind() const { return cost_; }

  /// Of passing through a word.
  [[nodiscard]] std::uint32_t of_word(WordId word) const;

  /// Of the step between two words, either way.
  std::uint32_t of_step(std::string_view from, std::string_view to);

  /// `ladder` must not be empty.
  std::uint64_t of_ladder(const LadderView& ladder);

 private:
  const IndexData* index_;
  Cost cost_;
  Letters before_, after_;
};

}  // namespace ladder
