#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/words/lettering.hpp"

namespace ladder {

/// The fewest of some moves from a word to a goal, if every string of letters were a word,
/// and no letter took part in more than one swap. It holds one thread's buffers.
class EditDistance {
 public:
  /// Where the moves cannot do it.
  static constexpr std::uint32_t far = 1U << 20;

  /// `lettering` must outlive it.
  EditDistance(const Lettering& lettering, Moves moves) : lettering_{&lettering}, moves_{moves} {}

  /// `goal` must outlast the calls that follow.
  void aim_at(std::string_view goal) { lettering_->split(goal, goal_); }

  /// If the distance is above `most`, it may give any number that is.
  std::uint32_t from(std::string_view word, std::uint32_t most = far);

 private:
  [[nodiscard]] std::uint32_t by_aligning(std::uint32_t most);
  [[nodiscard]] std::uint32_t by_rearranging();

  const Lettering* lettering_;
  Moves moves_;
  Letters goal_, word_;
  std::vector<std::uint32_t> costs_;
};

}  // namespace ladder
