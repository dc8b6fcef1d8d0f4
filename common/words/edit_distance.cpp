#include "common/words/edit_distance.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace ladder {

std::uint32_t EditDistance::from(std::string_view word) {
  lettering_->split(word, word_);
  if (moves_ == Moves{} && word_.size() == goal_.size()) {
    std::uint32_t differences = 0;
    for (std::size_t i = 0; i < word_.size(); ++i) differences += word_[i] == goal_[i] ? 0 : 1;
    return differences;
  }
  const std::uint32_t aligned = by_aligning();  // First, since by_rearranging() consumes word_.
  return std::min({aligned, moves_.anagram ? by_rearranging() : infinite, infinite});
}

/// The Wagner-Fischer algorithm: fills the table of distances between prefixes, a row at a time.
std::uint32_t EditDistance::by_aligning() {
  const std::uint32_t gap = moves_.add_drop ? 1 : infinite;
  const std::uint32_t change = moves_.change ? 1 : infinite;
  const std::size_t width = goal_.size() + 1;
  costs_.resize((word_.size() + 1) * width);
  std::uint32_t* row = costs_.data();
  for (std::uint32_t j = 0; j < width; ++j) row[j] = j * gap;
  for (std::size_t i = 1; i <= word_.size(); ++i) {
    const std::uint32_t* const above = std::exchange(row, row + width);
    row[0] = above[0] + gap;
    for (std::size_t j = 1; j < width; ++j) {
      row[j] = std::min(above[j - 1] + (word_[i - 1] == goal_[j - 1] ? 0 : change),
                        std::min(above[j], row[j - 1]) + gap);
      if (moves_.swap && i > 1 && j > 1 && word_[i - 1] == goal_[j - 2] &&
          word_[i - 2] == goal_[j - 1]) {
        row[j] = std::min(row[j], (above - width)[j - 2] + 1);
      }
    }
  }
  return row[width - 1];
}

/// The distance by way of an anagram: edit to the goal's letters in any order, then rearrange once.
std::uint32_t EditDistance::by_rearranging() {
  const std::size_t letters = word_.size();
  for (const Letter letter : goal_) {
    if (const auto same = std::ranges::find(word_, letter); same != word_.end()) word_.erase(same);
  }
  const auto missing = static_cast<std::uint32_t>(goal_.size() - (letters - word_.size()));
  const auto extra = static_cast<std::uint32_t>(word_.size());
  const std::uint32_t changes = moves_.change ? std::min(missing, extra) : 0;
  return 1 + changes + (missing + extra - 2 * changes) * (moves_.add_drop ? 1 : infinite);
}

}  // namespace ladder
