#include "query/puzzles/edit_distance.hpp"

#include <algorithm>
#include <cstddef>

namespace ladder {
namespace {

std::uint32_t price(bool is_allowed) { return is_allowed ? 1 : EditDistance::far; }

}  // namespace

std::uint32_t EditDistance::from(std::string_view word) {
  index_->lettering().split(word, word_);
  const Moves& moves = index_->info().moves;
  if (moves == Moves{} && word_.size() == goal_.size()) {
    std::uint32_t places = 0;
    for (std::size_t i = 0; i < word_.size(); ++i) places += word_[i] == goal_[i] ? 0 : 1;
    return places;
  }
  const std::uint32_t aligned = by_aligning();
  return std::min({aligned, moves.anagram ? by_rearranging() : far, far});
}

std::uint32_t EditDistance::by_aligning() {
  const Moves& moves = index_->info().moves;
  const std::size_t width = goal_.size() + 1;
  costs_.assign((word_.size() + 1) * width, far);
  costs_[0] = 0;
  for (std::size_t cell = 1; cell < costs_.size(); ++cell) {
    const std::size_t i = cell / width;
    const std::size_t j = cell % width;
    const auto offer = [&](std::size_t back, std::uint32_t cost) {
      costs_[cell] = std::min(costs_[cell], costs_[cell - back] + cost);
    };
    if (i > 0) offer(width, price(moves.add_drop));
    if (j > 0) offer(1, price(moves.add_drop));
    if (i > 0 && j > 0) offer(width + 1, word_[i - 1] == goal_[j - 1] ? 0 : price(moves.change));
    if (i > 1 && j > 1 && word_[i - 1] == goal_[j - 2] && word_[i - 2] == goal_[j - 1]) {
      offer(2 * (width + 1), price(moves.swap));
    }
  }
  return costs_.back();
}

/// Get the right letters in any order, and then take one step to put them in theirs.
std::uint32_t EditDistance::by_rearranging() {
  const Moves& moves = index_->info().moves;
  std::uint32_t missing = 0;
  for (const Letter letter : goal_) {
    const auto found = std::ranges::find(word_, letter);
    if (found == word_.end()) {
      ++missing;
    } else {
      word_.erase(found);
    }
  }
  const auto spare = static_cast<std::uint32_t>(word_.size());
  const std::uint32_t changes = moves.change ? std::min(missing, spare) : 0;
  return 1 + changes + (missing + spare - 2 * changes) * price(moves.add_drop);
}

}  // namespace ladder
