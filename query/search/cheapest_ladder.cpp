#include "query/search/cheapest_ladder.hpp"

#include <algorithm>
#include <functional>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

/// Under Cost::alphabet, a step that is not a change costs more than any change among a to z.
constexpr std::uint64_t other_move_cost = 26;

std::uint64_t alphabet_distance(const Letters& before, const Letters& after) {
  if (before.size() != after.size()) return other_move_cost;
  const auto [old_letter, new_letter] = std::mismatch(before.begin(), before.end(), after.begin());
  if (old_letter == before.end() || !std::equal(old_letter + 1, before.end(), new_letter + 1)) {
    return other_move_cost;
  }
  const char32_t a = first_code_point(*old_letter).value;
  const char32_t b = first_code_point(*new_letter).value;
  return std::max(a, b) - std::min(a, b);
}

}  // namespace

bool CheapestLadder::append(const AnyWord& from, const AnyWord& to, Cost cost, Prefer prefer,
                            Path& path) {
  cost_ = cost;
  prefer_ = prefer;
  for (const auto& way : ways_) slots_[way.first] = 0;
  ways_.clear();
  heap_.clear();

  const auto seconds = legs_.neighbors(from);
  seconds_.assign(seconds.begin(), seconds.end());
  std::sort(seconds_.begin(), seconds_.end());
  constexpr Price free{0, 0, 0};
  for (const WordId word : legs_.neighbors(to)) {
    const Place place = index_.components().of(word);
    if (std::ranges::any_of(seconds_, [&](WordId second) { return place.contains(second); })) {
      offer(word, free, to.text, no_word);
    }
  }

  Pace pace;
  Way best;
  if (index_.lettering().one_step_apart(from.text, to.text, index_.info().moves)) {
    best.price = with_step(free, from.text, to.text);
  }
  // Every step raises a price, so nothing that is still waiting at the best price can match it.
  while (!heap_.empty() && heap_.front().first < best.price) {
    std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
    const auto [price, word] = heap_.back();
    heap_.pop_back();
    if (way_from(word).price < price) continue;
    const std::string_view text = index_.words()[word];
    if (std::ranges::binary_search(seconds_, word)) {
      const Price total = with_step(price, from.text, text);
      if (total < best.price || (total == best.price && text < index_.words()[best.next])) {
        best = {total, word};
      }
    }
    pace.spend(index_.graph().neighbors(word).size());
    for (const WordId neighbor : index_.graph().neighbors(word)) offer(neighbor, price, text, word);
  }
  if (best.price == Price{}) return false;

  path.push_back(from.id);
  for (WordId word = best.next; word != no_word; word = way_from(word).next) path.push_back(word);
  path.push_back(to.id);
  return true;
}

CheapestLadder::Price CheapestLadder::with_step(Price price, std::string_view from,
                                                std::string_view to) {
  ++price.steps;
  if (cost_ != Cost::alphabet) return price;
  index_.lettering().split(from, before_);
  index_.lettering().split(to, after_);
  price.cost += alphabet_distance(before_, after_);
  return price;
}

/// Considers going on from `word` to the word `next`, from which the ladder costs `rest`.
void CheapestLadder::offer(WordId word, Price rest, std::string_view next_text, WordId next) {
  if (!filter_.allows(word)) return;
  Way& way = way_from(word);
  if (way.price <= rest) return;
  Price price = with_step(rest, index_.words()[word], next_text);
  const auto ranks = index_.contents().ranks.items;
  if (cost_ == Cost::rarity) price.cost += ranks[word];
  if (prefer_ == Prefer::common) price.ranks += ranks[word];

  if (price == way.price) way.next = std::min(way.next, next);
  if (price >= way.price) return;
  way = {price, next};
  heap_.emplace_back(price, word);
  std::push_heap(heap_.begin(), heap_.end(), std::greater{});
}

CheapestLadder::Way& CheapestLadder::way_from(WordId word) {
  if (word >= slots_.size()) slots_.resize(word + 1);
  if (slots_[word] == 0) {
    ways_.emplace_back(word, Way{});
    slots_[word] = static_cast<std::uint32_t>(ways_.size());
  }
  return ways_[slots_[word] - 1].second;
}

}  // namespace ladder
