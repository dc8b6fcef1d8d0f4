#include "query/search/engines/label_engine.hpp"

#include <algorithm>
#include <optional>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

constexpr std::size_t cached_distances = 2048;

/// No word is cached with these steps.
constexpr std::uint32_t not_cached = ~std::uint32_t{0};

/// Whether an entry is of the same word as `least`, with as many steps or more but under `end`.
/// One comparison does, since a smaller entry wraps around.
bool is_between(std::uint32_t entry, std::uint32_t least, std::uint32_t end) {
  return entry - least < end - layout::steps_of(least);
}

/// Two words are at least as far apart as their steps to any hub differ.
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

LabelEngine::LabelEngine(const IndexData& index, Component component, WordId goal,
                         LabelBufferPool& pool)
    : graph_{&index.graph()}, labels_{&index.labels()}, component_{component}, goal_{goal} {
  const Label label = labels_->of(goal, component.size);
  auto idle = std::ranges::find(pool, false, &LabelBuffers::in_use);
  if (idle == pool.end()) idle = pool.insert(idle, std::make_unique<LabelBuffers>());
  LabelBuffers& buffers = **idle;
  if (buffers.spread.size() < component.size) buffers.spread.resize(component.size, layout::far);

  buffers_.reset(&buffers);
  buffers.in_use = true;
  buffers.goal = label;
  buffers.floors.fill(0);
  buffers.distances.clear();
  std::uint8_t* const spread = buffers.spread.data();
  for (const auto entry : label.entries) spread[layout::hub_of(entry)] = layout::steps_of(entry);
}

void LabelEngine::GiveBack::operator()(LabelBuffers* buffers) const {
  std::uint8_t* const spread = buffers->spread.data();
  for (const std::uint32_t entry : buffers->goal.entries)
    spread[layout::hub_of(entry)] = layout::far;
  buffers->in_use = false;
}

std::uint32_t LabelEngine::steps(WordId word) const {
  const Label label = labels_->of(word, component_.size);
  return std::min(layout::steps_through_rows(label.row, buffers_->goal.row),
                  layout::steps_through_entries(label.entries, buffers_->spread.data()));
}

std::uint32_t LabelEngine::known_steps(WordId word) {
  std::uint32_t& slot = buffers_->distances[word % cached_distances];
  if (!is_between(slot, cached(word, 0), layout::far)) slot = cached(word, steps(word));
  return layout::steps_of(slot);
}

void LabelEngine::prefetch_unknown(std::span<const WordId> words) {
  std::vector<std::uint32_t>& distances = buffers_->distances;
  distances.resize(cached_distances, not_cached);
  for (const WordId word : words) {
    if (!is_between(distances[word % cached_distances], cached(word, 0), layout::far))
      labels_->prefetch(word);
  }
}

WordId LabelEngine::next(WordId word) {
  if (word != word_) stand_at(word);
  while (!try_candidate()) continue;
  return word_;
}

void LabelEngine::stand_at(WordId word) {
  steps_left_ = steps(word);
  word_ = word;
  list_candidates();
}

/// Some neighbor is closer, so the last candidate needs no test.
bool LabelEngine::try_candidate() {
  if (candidate_ == candidates_) {
    word_ = no_word;
    return true;
  }
  const WordId candidate = buffers_->candidates[candidate_++];
  if (candidate_ < candidates_ && !is_closer(candidate)) {
    prefetch_candidate();
    return false;
  }
  word_ = candidate;
  --steps_left_;
  list_candidates();
  return true;
}

bool LabelEngine::is_closer(WordId neighbor) const {
  const Label label = labels_->of(neighbor, component_.size);
  const std::uint8_t* const goal_row = buffers_->goal.row;
  if (layout::steps_through_rows(label.row, goal_row) < steps_left_) return true;
  return widest_gap(label.row, goal_row) < steps_left_ &&
         layout::steps_through_entries(label.entries, buffers_->spread.data()) < steps_left_;
}

/// Lists the neighbors that may be closer. Those of the walk's earlier words are not.
void LabelEngine::list_candidates() {
  candidate_ = candidates_ = 0;
  if (steps_left_ == 0) return;
  auto& floors = buffers_->floors;
  const auto neighbors =
      steps_left_ == 1 ? std::span<const WordId>{&goal_, 1} : graph_->neighbors(word_);
  if (buffers_->candidates.size() < neighbors.size()) buffers_->candidates.resize(neighbors.size());
  WordId* const candidates = buffers_->candidates.data();
  const std::uint32_t steps = steps_left_;
  const WordId first = component_.first;
  std::size_t count = 0;
  for (const WordId neighbor : neighbors) {
    const std::uint32_t bare = layout::hub_entry(neighbor - first, 0);
    std::uint32_t& slot = floors[neighbor % floors.size()];
    const bool is_too_far = is_between(slot, bare + steps, layout::far + 1);
    candidates[count] = neighbor;
    count += is_too_far ? 0 : 1;
    slot = bare + steps - 1;
  }
  floors[word_ % floors.size()] = cached(word_, steps);
  candidates_ = count;
  if (count > 0) prefetch_candidate();
}

void LabelEngine::prefetch_candidate() const {
  const WordId candidate = buffers_->candidates[candidate_];
  __builtin_prefetch(graph_->neighbors(candidate).data());
  if (candidate_ + 1 < candidates_) labels_->prefetch(candidate);
}

void walk_together(const IndexData& index, std::span<LabelWalk> walks, Path* path,
                   LabelBufferPool& pool) {
  std::array<std::pair<std::optional<LabelEngine>, LabelWalk*>, 4> lanes;
  for (std::size_t begun = 0, ended = 0; ended < walks.size();) {
    for (auto& [engine, walk] : lanes) {
      if (!engine) {
        if (begun == walks.size()) continue;
        if (begun % 64 == 63) check_cancelled();
        const LabelWalk& later = walks[std::min(begun + 2, walks.size() - 1)];
        index.labels().prefetch(later.to);
        index.labels().prefetch(later.from);
        walk = &walks[begun++];
        engine.emplace(index, walk->component, walk->to, pool);
        if (path != nullptr) {
          engine->stand_at(walk->from);
          walk->second = path->size();
          walk->length = engine->steps_left() + 1;
          path->resize(path->size() + engine->steps_left());
          continue;
        }
        const std::uint32_t steps = engine->steps(walk->from);
        walk->length = steps == 0 ? 0 : steps + 1;
      } else if (!engine->try_candidate()) {
        continue;
      } else if (engine->word() == no_word) {
        walk->length = 0;
      } else {
        (*path)[walk->second + walk->length - 2 - engine->steps_left()] = engine->word();
        if (engine->steps_left() > 0) continue;
      }
      engine.reset();
      ++ended;
    }
  }
}

}  // namespace ladder
