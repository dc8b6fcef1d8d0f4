#include "query/puzzles/puzzle_bands.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

#include "common/os/parallel.hpp"
#include "query/puzzles/shuffle.hpp"

namespace ladder {
namespace {

/// For each limit and each anchor, its puzzles within that limit.
using Counts = std::vector<std::vector<std::uint32_t>>;

/// Counts by one search from each anchor: the only way for a fixed goal, or to grade the pairs.
Counts count_one_by_one(const Index& index, const PuzzleRules& rules, const ShownWords& shown,
                        WordId to, std::span<const std::uint32_t> limits, const WorkOptions& work) {
  Counts counts(limits.size(), std::vector<std::uint32_t>(rules.to ? 1 : index.size()));
  if (rules.to && rules.top && (to == no_word || index.rank(to) > rules.top)) return counts;
  std::vector<std::optional<AnchorSearch>> searches(thread_count(work.threads));
  const auto count = [&](std::size_t job, unsigned worker) {
    const WordId anchor = rules.to ? to : static_cast<WordId>(job);
    if (!rules.to && !may_be_an_end(index, rules, shown, anchor)) return;
    if (!searches[worker]) searches[worker].emplace(index, rules, shown, shown);
    for (const Partner& partner : searches[worker]->partners_of(anchor)) {
      for (std::size_t limit = 0; limit < limits.size(); ++limit) {
        if (partner.rarity <= limits[limit]) ++counts[limit][job];
      }
    }
  };
  parallel_for(counts.front().size(), {work.threads, work.progress, "Grading puzzles"}, count);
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

const std::vector<Partner>& AnchorSearch::partners_of(WordId anchor) {
  if (!partners_.empty() && anchor == anchor_.id) return partners_;
  anchor_ = {rules_->to ? std::string_view{*rules_->to} : index_->word(anchor), anchor};
  partners_ = finder_.partners_of(anchor_, *rules_);
  std::erase_if(partners_, [&](const Partner& partner) {
    return (!rules_->to && partner.word < anchor) ||
           (limits_grades(*rules_) && !solve(partner.word, false, any_rank));
  });
  return partners_;
}

std::optional<Puzzle> AnchorSearch::puzzle(WordId partner, bool flip, std::uint32_t top) {
  if (!solve(partner, flip, top)) return std::nullopt;
  return solutions_.puzzle(solutions_.ladder());
}

bool AnchorSearch::solve(WordId partner, bool flip, std::uint32_t top) {
  // Difficulty depends on the direction, so a pair that is counted by it always runs one way.
  if (limits_difficulty(*rules_)) flip = mix(anchor_.id, partner) % 2 != 0;
  AnyWord start{index_->word(partner), partner};
  AnyWord goal = anchor_;
  if (flip && !rules_->to) std::swap(start, goal);
  return solutions_.solve(finder_.search(), start.id, goal, *rules_, top) == Rule::none;
}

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

std::vector<Band> count_bands(const Index& index, const PuzzleRules& rules, const ShownWords& shown,
                              WordId to, const WorkOptions& work) {
  std::vector<std::uint32_t> limits = band_limits(index, rules);
  Counts counts = rules.to || limits_grades(rules)
                      ? count_one_by_one(index, rules, shown, to, limits, work)
                      : count_partners(index, rules, shown, limits, work);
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
      band.anchors.push_back(rules.to ? to : anchor);
      band.starts.push_back(band.size() + count);
    }
  }
  return bands;
}

}  // namespace ladder
