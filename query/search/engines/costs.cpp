#include "query/search/engines/costs.hpp"

#include <algorithm>
#include <bit>

namespace ladder {
namespace {

/// Under Cost::frequency, what a word of no frequency costs, and an end that is not listed.
constexpr std::uint32_t rarest_cost = 16;
constexpr std::uint32_t unlisted_cost = 20;

}  // namespace

std::uint32_t Costs::of_word(WordId word) const {
  if (cost_ == Cost::alphabet) return 0;
  const std::uint32_t rank = index_->contents().ranks.items[word];
  if (cost_ == Cost::rarity) return rank;
  const auto tiers = index_->contents().tiers.items;
  const auto tier = std::ranges::lower_bound(tiers, rank, {}, &layout::Tier::rank);
  if (tier == tiers.end() || tier->rank != rank || !(tier->frequency >= 1)) return rarest_cost;
  const auto frequency = static_cast<std::uint16_t>(std::min<double>(tier->frequency, UINT16_MAX));
  return std::countl_zero(frequency);
}

std::uint32_t Costs::of_step(std::string_view from, std::string_view to) {
  if (cost_ != Cost::alphabet) return 0;
  index_->lettering().split(from, before_);
  index_->lettering().split(to, after_);
  if (before_.size() != after_.size()) return other_move_cost;
  const auto [old_letter, new_letter] =
      std::mismatch(before_.begin(), before_.end(), after_.begin());
  if (old_letter == before_.end() || !std::equal(old_letter + 1, before_.end(), new_letter + 1)) {
    return other_move_cost;
  }
  const char32_t a = first_code_point(*old_letter).value;
  const char32_t b = first_code_point(*new_letter).value;
  // Two digraphs or phonemes may begin alike, but a change between them is not free.
  if (a == b && !index_->lettering().is_plain()) return 1;
  return std::max(a, b) - std::min(a, b);
}

std::uint64_t Costs::of_ladder(const LadderView& ladder) {
  std::uint64_t cost = 0;
  for (std::size_t i = 1; i < ladder.size(); ++i) cost += of_step(ladder[i - 1], ladder[i]);
  for (const WordId word : ladder.between()) cost += of_word(word);
  if (cost_ != Cost::frequency || ladder.size() == 1) return cost;
  const WordId end = index_->words().find(ladder.to());
  return cost + (end == no_word ? unlisted_cost : of_word(end));
}

}  // namespace ladder
