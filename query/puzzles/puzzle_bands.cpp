#include "query/puzzles/puzzle_bands.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>

#include "query/puzzles/partner_count.hpp"
#include "query/puzzles/partners.hpp"

namespace ladder {
namespace {

/// For each limit and each anchor, its puzzles within that limit.
using Counts = std::vector<std::vector<std::uint32_t>>;

Counts count_partners_of(const AnyWord& to, const Index& index, const PuzzleRules& rules,
                         const Cast& cast, std::span<const std::uint32_t> limits) {
  const bool too_rare = rules.top && (to.id == no_word || index.rank(to.id) > rules.top);
  Counts counts(limits.size(), {0});
  if (too_rare) return counts;
  for (const Partner& partner : PartnerFinder{index, cast}.partners_of(to, rules)) {
    for (std::size_t limit = 0; limit < limits.size(); ++limit) {
      if (partner.rarity <= limits[limit]) ++counts[limit].front();
    }
  }
  return counts;
}

/// Which limit takes in every ranked word. Any band after it is for the unranked.
constexpr std::size_t all_ranked = 4;

std::uint64_t sum(std::span<const std::uint32_t> counts) {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

/// Every seed starts in the first band, so it takes in the next ones until it offers variety:
/// a thousand puzzles, or an eighth of the pool. If it has any puzzle, it takes in no unranked
/// word that has a band of its own.
std::size_t first_band(const Counts& counts) {
  const std::uint64_t enough = std::min<std::uint64_t>(1000, sum(counts.back()) / 8);
  std::size_t limit = 0;
  while (sum(counts[limit]) < enough && (limit != all_ranked || sum(counts[limit]) == 0)) ++limit;
  return limit;
}

/// Unranked words need a band of their own only if seeds would otherwise start among them, and a
/// quarter of the puzzles have one. Every other pool keeps the order that it was released with.
bool needs_unranked_band(const Counts& counts) {
  return first_band(counts) == all_ranked && 4 * sum(counts[all_ranked]) < 3 * sum(counts.back());
}

}  // namespace

/// At 1/16, 1/8, 1/4 and 1/2 of the worst rank, before any words that share it for want of a rank
/// of their own, and at the last word. Whoever gives `top` or familiar words has said what is
/// common, and gets one band.
std::vector<std::uint32_t> band_limits(const Index& index, const PuzzleRules& rules) {
  const IndexInfo& info = index.info();
  if (rules.top || info.has_familiar || !info.has_ranks) return {rules.top.value_or(any_rank)};
  const std::span<const std::uint32_t> ranks = Internals::data(index).ranks("A puzzle");
  const auto rarest = std::ranges::max_element(ranks);
  const std::uint32_t worst = *rarest;
  std::vector<std::uint32_t> limits{worst / 16, worst / 8, worst / 4, worst / 2};
  if (!index.frequency(static_cast<WordId>(rarest - ranks.begin())) &&
      std::ranges::count(ranks, worst) > 1) {
    limits.push_back(worst - 1);
  }
  limits.push_back(any_rank);
  return limits;
}

std::vector<Band> count_bands(const Index& index, const PuzzleRules& rules, const Cast& cast,
                              const AnyWord& to, const WorkOptions& work) {
  std::vector<std::uint32_t> limits = band_limits(index, rules);
  Counts counts = rules.to ? count_partners_of(to, index, rules, cast, limits)
                           : count_partners(index, rules, cast, limits, work);
  if (limits.size() > all_ranked + 1 && !needs_unranked_band(counts)) {
    limits.erase(limits.begin() + all_ranked);
    counts.erase(counts.begin() + all_ranked);
  }
  std::vector<Band> bands;
  for (std::size_t limit = first_band(counts); limit < limits.size(); ++limit) {
    const bool is_first = bands.empty();
    Band& band = bands.emplace_back();
    band.least_rarity = is_first ? 0 : limits[limit - 1] + 1;
    band.most_rarity = limits[limit];
    for (WordId anchor = 0; anchor < counts[limit].size(); ++anchor) {
      const std::uint32_t count =
          counts[limit][anchor] - (is_first ? 0 : counts[limit - 1][anchor]);
      if (count == 0) continue;
      band.anchors.push_back(rules.to ? to.id : anchor);
      band.starts.push_back(band.size() + count);
    }
  }
  return bands;
}

}  // namespace ladder
