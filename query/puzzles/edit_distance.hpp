#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/words/letters.hpp"
#include "query/index/index_data.hpp"

namespace ladder {

/// The fewest of an index's moves from a word to a goal, if every string of letters were a word,
/// and no letter took part in more than one swap. It holds one thread's buffers.
class EditDistance {
 public:
  /// Where the moves cannot do it.
  static constexpr std::uint32_t far = 1U << 20;

  explicit EditDistance(const IndexData& index) : index_{&index} {}

  /// `goal` must outlast the calls that follow.
  void aim_at(std::string_view goal) { index_->lettering().split(goal, goal_); }

  std::uint32_t from(std::string_view word);

 private:
  [[nodiscard]] std::uint32_t by_aligning();
  [[nodiscard]] std::uint32_t by_rearranging();

  const IndexData* index_;
  Letters goal_, word_;
  std::vector<std::uint32_t> costs_;
};

}  // namespace ladder
