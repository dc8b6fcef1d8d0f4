#include "query/search/sweeps/plain_bfs.hpp"

#include <algorithm>
#include <cstddef>

#include "common/os/cancel.hpp"
#include "query/index/neighbor_finder.hpp"

namespace ladder {

void PlainBfs::run(std::span<const WordId> starts, std::uint32_t first_steps,
                   std::uint32_t last_steps, const WordFilter& filter) {
  for (const WordId word : reached_) steps_[word] = unreached;
  reached_.clear();

  const auto visit = [this](std::span<const WordId> words, std::uint32_t steps) {
    for (const WordId word : words) {
      if (steps_[word] != unreached) continue;
      reached_.push_back(word);
      steps_[word] = steps;
    }
  };
  visit(starts, first_steps);
  Pace pace;
  for (std::size_t next = 0; next < reached_.size() && steps_[reached_[next]] < last_steps;
       ++next) {
    const WordId word = reached_[next];
    pace.spend(graph_.neighbors(word).size());
    if (steps_[word] == 0 || filter.allows(word)) visit(graph_.neighbors(word), steps_[word] + 1);
  }
}

void PlainBfs::run(const IndexData& index, const AnyWord& start, std::uint32_t last_steps,
                   const WordFilter& filter) {
  if (start.listed()) return run({&start.id, 1}, 0, last_steps, filter);
  run(NeighborFinder{index}.of(start), 1, last_steps, filter);
}

std::span<const WordId> PlainBfs::farthest() const {
  const auto is_nearer = [this](WordId word) { return steps_[word] < depth(); };
  return {std::ranges::partition_point(reached_, is_nearer), reached_.end()};
}

}  // namespace ladder
