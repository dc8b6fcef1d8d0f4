#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

#include <ladder/ladder_view.hpp>
#include <ladder/search_options.hpp>

#include "common/words/letters.hpp"
#include "query/index/index_data.hpp"

namespace ladder {

/// Under Cost::alphabet, a step that is not a change costs more than any change among a to z.
inline constexpr std::uint32_t other_move_cost = 26;

/// Under Cost::frequency, the cost of a word with no frequency, and of an unlisted end.
inline constexpr std::uint32_t rarest_cost = 16;
inline constexpr std::uint32_t unlisted_cost = 20;

/// What words and steps cost under a Cost other than Cost::steps. It holds one thread's buffers.
class Costs {
 public:
  /// The index has what `cost` needs, and must outlive it.
  Costs(const IndexData& index, Cost cost) : index_{&index}, cost_{cost} {}

  [[nodiscard]] Cost kind() const { return cost_; }

  /// The cost of passing through a word.
  [[nodiscard]] std::uint32_t of_word(WordId word) const {
    if (cost_ == Cost::alphabet) return 0;
    const std::uint32_t rank = index_->contents().ranks.items[word];
    if (cost_ == Cost::rarity) return rank;
    const auto tiers = index_->contents().tiers.items;
    const auto tier = std::ranges::lower_bound(tiers, rank, {}, &layout::Tier::rank);
    if (tier == tiers.end() || tier->rank != rank || !(tier->frequency >= 1)) return rarest_cost;
    const auto frequency =
        static_cast<std::uint16_t>(std::min<double>(tier->frequency, UINT16_MAX));
    return std::countl_zero(frequency);
  }

  /// The cost of the step between two words, in either direction.
  std::uint32_t of_step(std::string_view from, std::string_view to) {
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
    // Two digraphs or phonemes may share a first code point, but a change between them is not free.
    if (a == b && !index_->lettering().is_plain()) return 1;
    return std::max(a, b) - std::min(a, b);
  }

  /// `ladder` must not be empty.
  std::uint64_t of_ladder(const LadderView& ladder) {
    std::uint64_t cost = 0;
    for (std::size_t i = 1; i < ladder.size(); ++i) cost += of_step(ladder[i - 1], ladder[i]);
    for (const WordId word : ladder.between()) cost += of_word(word);
    if (cost_ != Cost::frequency || ladder.size() == 1) return cost;
    const WordId end = index_->words().find(ladder.to());
    return cost + (end == no_word ? unlisted_cost : of_word(end));
  }

 private:
  const IndexData* index_;
  Cost cost_;
  Letters before_, after_;
};

}  // namespace ladder
