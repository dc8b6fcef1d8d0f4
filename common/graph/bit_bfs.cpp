#include "common/graph/bit_bfs.hpp"

#include <algorithm>

#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"

namespace ladder {
namespace {

enum State : std::uint8_t {
  waiting,   // Some source has yet to reach the word.
  listed,    // The same, and it is in candidates_.
  finished,  // Every source has reached it.
};

constexpr std::uint32_t max_star_levels = 64;

}  // namespace

BitBfs::BitBfs(const StarGraph& graph)
    : graph_{graph},
      first_{graph.first()},
      unseen_(graph.first_center() - first_),
      arrivals_(graph.end() - first_),
      next_arrivals_(arrivals_.size()),
      candidates_(unseen_.size() + 1),
      state_(unseen_.size()) {}

void BitBfs::start(std::span<const WordId> sources) {
  check_cancelled();
  SourceSet all;
  for (std::size_t source = 0; source < sources.size(); ++source) all.add(source);
  std::fill(unseen_.begin(), unseen_.end(), all);
  std::fill(state_.begin(), state_.end(), waiting);
  for (const WordId word : level_) arrivals_[word - first_] = {};

  depth_ = 0;
  level_.assign(sources.begin(), sources.end());
  for (std::size_t source = 0; source < sources.size(); ++source) {
    const std::size_t at = sources[source] - first_;
    arrivals_[at].add(source);
    unseen_[at] = all ^ arrivals_[at];
  }
}

bool BitBfs::advance() {
  check_cancelled();
  // With stars, each level is a pass over the whole graph, which is too slow for a deep search.
  if (depth_ == max_star_levels) graph_ = graph_.without_stars();
  vectorized([this, candidates = list_candidates()] { pull_arrivals(candidates); });
  arrivals_.swap(next_arrivals_);
  ++depth_;
  return !level_.empty();
}

/// Collects in candidates_, and returns, the words that the next level may reach.
std::span<const WordId> BitBfs::list_candidates() {
  WordId* end = candidates_.data();
  std::uint8_t* const state = state_.data();
  const auto consider = [&, first = first_](WordId word) {
    const std::uint8_t before = state[word - first];
    *end = word;
    end += before == waiting ? 1 : 0;
    state[word - first] = std::max<std::uint8_t>(before, listed);
  };
  // A wide level touches most words anyway, and sequential access is faster.
  if (level_.size() > state_.size() / 16 || graph_.first_center() != graph_.end()) {
    for (WordId word = first_; word - first_ < state_.size(); ++word) consider(word);
  } else {
    for (const WordId word : level_) std::ranges::for_each(graph_.links(word), consider);
  }
  return {candidates_.data(), end};
}

/// Finds the sources that first reach each candidate. Candidates that have any form the new level.
void BitBfs::pull_arrivals(std::span<const WordId> candidates) {
  // Vector stores may alias anything, so the loops work on copies of the members.
  const StarGraph graph = graph_;
  const WordId first = first_;
  SourceSet* const arrivals = arrivals_.data();
  CancelPoller poller;
  const auto gather = [&](WordId node) {
    poller.add_work(graph.links(node).size());
    SourceSet sources;
    for (const WordId link : graph.links(node)) sources |= arrivals[link - first];
    return sources;
  };
  for (WordId center = graph.first_center(); center < graph.end(); ++center) {
    arrivals[center - first] = gather(center);
  }

  std::size_t kept = 0;
  for (const WordId word : candidates) {
    const SourceSet nearby = gather(word);
    const SourceSet arriving = unseen_[word - first] & nearby;
    const SourceSet unseen = unseen_[word - first] & ~nearby;
    next_arrivals_[word - first] = arriving;
    unseen_[word - first] = unseen;
    candidates_[kept] = word;
    kept += arriving.empty() ? 0 : 1;
    state_[word - first] = unseen.empty() ? finished : waiting;
  }
  for (const WordId word : level_) arrivals[word - first_] = {};
  level_.assign(candidates_.data(), candidates_.data() + kept);
}

}  // namespace ladder
