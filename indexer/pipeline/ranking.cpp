#include "indexer/pipeline/ranking.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "common/os/cancel.hpp"

namespace ladder {

Ranking rank_words(const WordList& words, std::span<const std::uint32_t> positions) {
  Ranking ranking;
  if (words.ranked_by_order()) {
    for (const std::uint32_t position : positions) ranking.ranks.push_back(position + 1);
    return ranking;
  }
  if (!words.has_frequencies()) return ranking;

  std::vector<std::pair<double, WordId>> known;
  for (WordId id = 0; id < positions.size(); ++id) {
    check_cancelled(id);
    if (const auto frequency = words.frequency(positions[id])) known.emplace_back(*frequency, id);
  }
  sort_cancellably(known, std::greater{});

  ranking.ranks.assign(positions.size(), static_cast<std::uint32_t>(known.size() + 1));
  for (std::size_t commoner = 0; commoner < known.size(); ++commoner) {
    check_cancelled(commoner);
    const auto [frequency, id] = known[commoner];
    if (ranking.tiers.empty() || frequency < ranking.tiers.back().frequency) {
      ranking.tiers.push_back({commoner + 1, frequency});
    }
    ranking.ranks[id] = static_cast<std::uint32_t>(ranking.tiers.back().rank);
  }
  return ranking;
}

}  // namespace ladder
