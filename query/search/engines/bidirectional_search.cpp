#include "query/search/engines/bidirectional_search.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>

namespace ladder {
namespace {

/// A level is expanded this many words at a time, so that the search can stop soon after a meeting.
constexpr std::size_t block_size = 64;

std::span<const WordId> block_at(std::span<const WordId> words, std::size_t start) {
  return words.subspan(start, std::min(block_size, words.size() - start));
}

}  // namespace

void BidirectionalSearch::reset(Component range) {
  for (const WordId word : Words{queue_.data(), queued_}) marks_[word - range_.first] = unseen;
  queued_ = 0;
  if (marks_.size() < range.size) {
    queue_.resize(range.size + 1);
    marks_.resize(range.size);
  }
  range_ = range;
}

std::span<const WordId> BidirectionalSearch::aim(Words sources, Words goals, Component range,
                                                 const WordFilter& filter, Need need) {
  reset(range);
  enqueue(backward | goal, goals);
  back_ = {goals};
  front_ = {sources};
  if (!enqueue(forward, sources)) {
    for (bool met = false; !met;) {
      if (front_.words.empty() || back_.words.empty()) return {};
      met = front_.words.size() <= back_.words.size() ? expand(forward, front_, filter)
                                                      : expand(backward, back_, filter);
    }
    list_meeting(need);
    trace_back();
  }
  trail_.assign(sources.begin(), sources.end());
  std::erase_if(trail_, has(forward));
  return trail_;
}

/// Adds a level to `side`, unless its frontier touches the other side's. Returns whether it does.
bool BidirectionalSearch::expand(Mark side, Frontier& frontier, const WordFilter& filter) {
  const std::size_t start = queued_;
  for (std::size_t done = 0; done < frontier.words.size(); done += block_size) {
    std::span<WordId> words = list_neighbors(block_at(frontier.words, done));
    if (!filter.allows_all()) {
      // The filter does not apply to the ends, which are marked already.
      std::size_t kept = 0;
      for (const WordId word : words) {
        words[kept] = word;
        kept += static_cast<std::size_t>(filter.allows(word)) |
                static_cast<std::size_t>(mark_of(word) != unseen);
      }
      words = words.first(kept);
    }
    if (enqueue(mark(side, frontier.steps + 1), words)) {
      not_touching_ = side == forward ? done : 0;
      return true;
    }
  }
  frontier = {{queue_.data() + start, queued_ - start}, frontier.steps + 1};
  return false;
}

/// The neighbors of `words`, in order and with repeats. A loop over each word's neighbors would be
/// mispredicted, so this copies a fixed number and then advances by the word's degree.
std::span<WordId> BidirectionalSearch::list_neighbors(Words words) {
  constexpr std::size_t stride = IndexData::slack / sizeof(WordId);
  const Graph graph = graph_;
  std::size_t count = 0;
  for (const WordId word : words) {
    const Words neighbors = graph.neighbors(word);
    __builtin_prefetch(neighbors.data());
    __builtin_prefetch(neighbors.data() + stride - 1);
    count += neighbors.size();
  }
  poller_.add_work(count);
  if (neighbors_.size() < count + stride) neighbors_.resize(2 * count + stride);

  WordId* out = neighbors_.data();
  for (const WordId word : words) {
    const Words neighbors = graph.neighbors(word);
    std::memcpy(out, neighbors.data(), IndexData::slack);
    if (neighbors.size() > stride) std::copy(neighbors.begin(), neighbors.end(), out);
    out += neighbors.size();
  }
  return {neighbors_.data(), count};
}

/// Marks and queues the unseen among `words`, and returns whether the other side had seen any.
/// Whether a word is new is unpredictable, so this does not branch on it.
bool BidirectionalSearch::enqueue(Mark fresh, Words words) {
  std::array<Mark, 2 * goal> after{};
  std::iota(after.begin(), after.end(), unseen);
  after[unseen] = fresh;
  Mark* const marks = marks_.data();
  const std::size_t first = range_.first;
  WordId* end = queue_.data() + queued_;
  unsigned seen_by = 0;
#pragma GCC unroll 4
  for (const WordId word : words) {
    const unsigned before = marks[word - first];
    marks[word - first] = after[before];
    *end = word;
    end += before == unseen ? 1 : 0;
    seen_by |= before;
  }
  queued_ = end - queue_.data();
  return (seen_by & ~fresh & (forward | backward)) != 0;
}

/// Sets trail_ to the forward frontier's words that touch the backward one. A forward level is
/// ordered by its words' alphabetically first ladders, so the first ladder uses the earliest.
void BidirectionalSearch::list_meeting(Need need) {
  const Has is_behind = has(mark(backward, back_.steps));
  trail_.clear();
  for (std::size_t done = not_touching_; done < front_.words.size(); done += block_size) {
    const Words block = block_at(front_.words, done);
    if (std::ranges::none_of(list_neighbors(block), is_behind)) continue;
    for (const WordId word : block) {
      if (std::ranges::none_of(graph_.neighbors(word), is_behind)) continue;
      trail_.push_back(word);
      if (need == Need::first) return;
    }
  }
}

/// Extends the backward marks from trail_ to the sources, along shortest ladders only.
void BidirectionalSearch::trace_back() {
  const std::size_t total = front_.steps + 1 + back_.steps;
  for (const WordId word : trail_) marks_[word - range_.first] = mark(backward, back_.steps + 1);
  for (std::size_t steps = front_.steps; steps-- > 0;) {
    const Words adjacent = list_neighbors(trail_);
    const Has is_before = has(mark(forward, steps));
    trail_.clear();
    for (const WordId word : adjacent) {
      if (!is_before(word)) continue;
      marks_[word - range_.first] = mark(backward, total - steps);
      trail_.push_back(word);
    }
  }
}

}  // namespace ladder
