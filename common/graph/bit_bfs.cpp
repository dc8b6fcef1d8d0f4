#include "common/graph/bit_bfs.hpp"

#include <algorithm>
#include <numeric>

#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"

namespace ladder {
namespace {

enum State : std::uint8_t {
  waiting,   // Some source has yet to reach the word.
  listed,    // And it is in candidates_.
  finished,  // Every source has reached it.
};

/// Beyond so many, the sets come from far away, and are asked for `lead` words ahead.
constexpr std::size_t most_cached_sets = 16384;
constexpr std::size_t lead = 12;

constexpr std::uint32_t most_star_levels = 64;

/// Always eight requests, so that there is no branch to mispredict. GCC would drop a call to it.
[[gnu::always_inline]] inline void fetch_sets(const SourceSet* sets, WordId first,
                                              std::span<const WordId> words) {
  for (std::size_t i = 0; i < 8 && !words.empty(); ++i)
    __builtin_prefetch(sets + (words[std::min(i, words.size() - 1)] - first));
}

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
    unseen_[at].bits[source / 64] ^= arrivals_[at].bits[source / 64];
  }
}

void BitBfs::start(WordId first_source, std::size_t count) {
  std::vector<WordId> sources(count);
  std::iota(sources.begin(), sources.end(), first_source);
  start(sources);
}

bool BitBfs::advance() {
  check_cancelled();
  // With stars, each level is a pass over the whole graph, which a long one cannot afford.
  if (depth_ == most_star_levels) graph_ = graph_.without_stars();
  vectorized([this, candidates = list_candidates()] { pull_arrivals(candidates); });
  arrivals_.swap(next_arrivals_);
  ++depth_;
  return !level_.empty();
}

/// The words that the next step may reach. They are in candidates_.
std::span<const WordId> BitBfs::list_candidates() {
  WordId* end = candidates_.data();
  std::uint8_t* const state = state_.data();
  const auto consider = [&, first = first_](WordId word) {
    const std::uint8_t before = state[word - first];
    *end = word;
    end += before == waiting ? 1 : 0;
    state[word - first] = std::max<std::uint8_t>(before, listed);
  };
  // A wide level touches most words anyway, and memory is faster in order.
  if (level_.size() > state_.size() / 16 || graph_.first_center() != graph_.end()) {
    for (WordId word = first_; word - first_ < state_.size(); ++word) consider(word);
  } else {
    for (const WordId word : level_) std::ranges::for_each(graph_.links(word), consider);
  }
  return {candidates_.data(), end};
}

/// Finds what arrives at each candidate, and makes those where something does the new level.
void BitBfs::pull_arrivals(std::span<const WordId> candidates) {
  // GCC keeps a vector in memory if it is wider than a register, so a set is two of AVX2's width.
  using Half = std::uint64_t __attribute__((vector_size(sizeof(SourceSet) / 2), may_alias));
  const auto halves = [first = first_](SourceSet* sets, WordId word) {
    return reinterpret_cast<Half*>(sets + (word - first));
  };
  const auto is_empty = [](const Half* set) {
    const Half any = set[0] | set[1];
    return (any[0] | any[1] | any[2] | any[3]) == 0;
  };

  const StarGraph graph = graph_;
  SourceSet* const arrivals = arrivals_.data();
  Pace pace;
  const auto gather = [&](WordId node, Half& low, Half& high) {
    pace.spend(graph.links(node).size());
    low = high = Half{};
    for (const WordId link : graph.links(node)) {
      low |= halves(arrivals, link)[0];
      high |= halves(arrivals, link)[1];
    }
  };
  Half low;
  Half high;
  for (WordId center = graph.first_center(); center < graph.end(); ++center) {
    gather(center, low, high);
    halves(arrivals, center)[0] = low;
    halves(arrivals, center)[1] = high;
  }

  std::size_t kept = 0;
  const bool is_large = arrivals_.size() > most_cached_sets;
  for (std::size_t nth = 0; nth < candidates.size(); ++nth) {
    if (is_large && nth + lead < candidates.size())
      fetch_sets(arrivals, first_, graph.links(candidates[nth + lead]));
    const WordId word = candidates[nth];
    gather(word, low, high);
    Half* const unseen = halves(unseen_.data(), word);
    Half* const arriving = halves(next_arrivals_.data(), word);
    arriving[0] = low & unseen[0];
    arriving[1] = high & unseen[1];
    unseen[0] &= ~low;
    unseen[1] &= ~high;
    candidates_[kept] = word;
    kept += is_empty(arriving) ? 0 : 1;
    state_[word - first_] = is_empty(unseen) ? finished : waiting;
  }
  for (const WordId word : level_) arrivals[word - first_] = {};
  level_.assign(candidates_.data(), candidates_.data() + kept);
}

}  // namespace ladder
