#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/words/lettering.hpp"

namespace ladder {

/// The edit distance from a word to a goal under `moves`, ignoring the dictionary. No letter takes
/// part in more than one swap (optimal string alignment). Not thread-safe: it reuses its buffers.
class EditDistance {
 public:
  /// The distance when no sequence of the moves reaches the goal.
  static constexpr std::uint32_t infinite = 1U << 20;

  /// `lettering` must outlive it.
  EditDistance(const Lettering& lettering, Moves moves) : lettering_{&lettering}, moves_{moves} {}

  /// `goal` must stay valid during later calls to from().
  void set_goal(std::string_view goal) { lettering_->split(goal, goal_); }

  std::uint32_t from(std::string_view word);

 private:
  [[nodiscard]] std::uint32_t by_aligning();
  [[nodiscard]] std::uint32_t by_rearranging();

  const Lettering* lettering_;
  Moves moves_;
  Letters goal_, word_;
  std::vector<std::uint32_t> costs_;
};

}  // namespace ladder
