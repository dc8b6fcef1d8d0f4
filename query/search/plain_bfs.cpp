#include "query/search/plain_bfs.hpp"

#include <algorithm>
#include <cstddef>

namespace ladder {

void PlainBfs::run(std::span<const WordId> starts, std::uint32_t first_steps,
                   std::uint32_t last_steps) {
  for (const WordId word : reached_) steps_[word] = unreached;
  reached_.clear();

  const auto visit = [this](std::span<const WordId> words, std::uint32_t steps) {
    for (const WordId word : words) {
      if (steps_[word] != unreached) continue;
      steps_[word] = steps;
      reached_.push_back(word);
    }
  };
  visit(starts, first_steps);
  for (std::size_t next = 0; next < reached_.size() && steps_[reached_[next]] < last_steps;
       ++next) {
    visit(graph_.neighbors(reached_[next]), steps_[reached_[next]] + 1);
  }
}

std::span<const WordId> PlainBfs::farthest() const {
  const auto is_nearer = [this](WordId word) { return steps_[word] < depth(); };
  return {std::ranges::partition_point(reached_, is_nearer), reached_.end()};
}

}  // namespace ladder
