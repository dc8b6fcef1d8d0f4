#include "query/search/engines/label_engine.hpp"

#include <algorithm>

namespace ladder {
namespace {

/// A lower bound on two words' distance: the largest difference between their distances to a hub.
std::uint32_t widest_gap(const std::uint8_t* a, const std::uint8_t* b) {
  std::uint8_t widest = 0;
  for (std::uint32_t hub = 0; hub < layout::row_hubs; ++hub) {
    const std::uint8_t high = a[hub] < b[hub] ? b[hub] : a[hub];
    const std::uint8_t low = a[hub] < b[hub] ? a[hub] : b[hub];
    const std::uint8_t gap = high - low;
    widest = gap < widest ? widest : gap;
  }
  return widest;
}

}  // namespace

void LabelEngine::aim(Component component, WordId goal) {
  if (goal == goal_) return;
  const Label label = labels_.of(goal, component.size);
  if (spread_.size() < component.size) spread_.resize(component.size, layout::far);
  std::uint8_t* const spread = spread_.data();
  for (const auto entry : goal_label_.entries) spread[layout::hub_of(entry)] = layout::far;
  for (const auto entry : label.entries) spread[layout::hub_of(entry)] = layout::steps_of(entry);
  component_ = component;
  goal_ = goal;
  goal_label_ = label;
  distances_.clear();
  word_ = no_word;
}

std::uint32_t LabelEngine::steps(WordId word) const {
  const Label label = labels_.of(word, component_.size);
  return std::min(layout::steps_through_rows(label.row, goal_label_.row),
                  layout::steps_through_entries(label.entries, spread_.data()));
}

WordId LabelEngine::next(WordId word) {
  if (word != word_) start_at(word);
  while (!try_candidate()) continue;
  return word_;
}

void LabelEngine::start_at(WordId word) {
  steps_left_ = steps(word);
  floors_.fill(0);
  word_ = word;
  list_candidates();
}

/// Some neighbor is closer, so the last candidate needs no test.
bool LabelEngine::try_candidate() {
  if (tried_ == listed_) {
    word_ = no_word;
    return true;
  }
  const WordId candidate = candidates_[tried_++];
  if (tried_ < listed_ && !is_closer(candidate)) {
    prefetch_candidate();
    return false;
  }
  word_ = candidate;
  --steps_left_;
  list_candidates();
  return true;
}

bool LabelEngine::is_closer(WordId neighbor) const {
  const Label label = labels_.of(neighbor, component_.size);
  const std::uint8_t* const goal_row = goal_label_.row;
  if (layout::steps_through_rows(label.row, goal_row) < steps_left_) return true;
  return widest_gap(label.row, goal_row) < steps_left_ &&
         layout::steps_through_entries(label.entries, spread_.data()) < steps_left_;
}

/// Lists the neighbors that may be closer. Neighbors of the walk's earlier words cannot be.
void LabelEngine::list_candidates() {
  tried_ = listed_ = 0;
  if (steps_left_ == 0) return;
  const auto neighbors =
      steps_left_ == 1 ? std::span<const WordId>{&goal_, 1} : graph_.neighbors(word_);
  if (candidates_.size() < neighbors.size()) candidates_.resize(neighbors.size());
  WordId* const candidates = candidates_.data();
  const std::uint32_t steps = steps_left_;
  const WordId first = component_.first;
  std::size_t count = 0;
  for (const WordId neighbor : neighbors) {
    const std::uint32_t bare = layout::hub_entry(neighbor - first, 0);
    std::uint32_t& slot = floors_[neighbor % floors_.size()];
    // Whether the cache has this word with a bound of `steps` or more. A smaller entry underflows.
    const bool is_too_far = slot - (bare + steps) <= layout::far - steps;
    candidates[count] = neighbor;
    count += is_too_far ? 0 : 1;
    slot = bare + steps - 1;
  }
  floors_[word_ % floors_.size()] = cached(word_, steps);
  listed_ = count;
  if (count > 0) prefetch_candidate();
}

void LabelEngine::prefetch_candidate() const {
  const WordId candidate = candidates_[tried_];
  __builtin_prefetch(graph_.neighbors(candidate).data());
  if (tried_ + 1 < listed_) labels_.prefetch(candidate);
}

}  // namespace ladder
