// Finds partners (see puzzle_search.hpp) for 512 words at a time.

#include <algorithm>
#include <cstddef>
#include <mutex>

#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"
#include "query/puzzles/puzzle_search.hpp"
#include "query/search/sweeps/plain_bfs.hpp"
#include "query/search/sweeps/source_blocks.hpp"

namespace ladder {
namespace {

/// Clears the flags of words that a few searches prove to have an eccentricity below `steps`. A
/// request for longer ladders than exist then needs no search from every word.
///
/// A word that is d steps from a pivot of eccentricity e has an eccentricity from max(d, e - d) to
/// e + d. Central pivots give good upper bounds, and outlying ones show which words are central, so
/// they alternate (Takes and Kosters).
void keep_remote_words(Component component, std::uint32_t steps, PlainBfs& bfs,
                       std::vector<bool>& flags) {
  constexpr int max_searches = 12;
  std::vector<std::uint32_t> lower(component.size);
  std::vector upper(component.size, PlainBfs::unreached);
  std::ptrdiff_t pivot = 0;
  for (int search = 0; search < max_searches; ++search) {
    bfs.run(component.first + static_cast<WordId>(pivot));
    if (bfs.depth() / 2 >= steps) return;  // Every word is remote enough.
    for (const WordId word : bfs.reached()) {
      const WordId i = word - component.first;
      lower[i] = std::max({lower[i], bfs.steps(word), bfs.depth() - bfs.steps(word)});
      upper[i] = std::min(upper[i], bfs.depth() + bfs.steps(word));
      if (upper[i] < steps) flags[word] = false;
    }
    pivot = search % 2 == 0 ? std::ranges::max_element(upper) - upper.begin()
                            : std::ranges::min_element(lower) - lower.begin();
  }
}

/// The sources whose ids are higher than `word`.
SourceSet sources_after(std::span<const WordId> sources, WordId word) {
  if (word < sources.front()) return ~SourceSet{};
  const auto skipped =
      static_cast<std::size_t>(std::ranges::upper_bound(sources, word) - sources.begin());
  SourceSet after;
  for (std::size_t i = skipped / 64; i < after.bits.size(); ++i) {
    after.bits[i] = ~std::uint64_t{0} << (i == skipped / 64 ? skipped % 64 : 0);
  }
  return after;
}

/// A BitBfs that also tracks, for each word, sets of the sources that have reached it: for each
/// rank limit, those with a shortest ladder within that limit; and for `unique`, those with any
/// shortest ladder, and those with several.
///
/// When a source arrives at a word, the neighbors that it has reached already are exactly those
/// that come before the word on a shortest ladder. So a word's sets follow from its neighbors'.
class RouteBfs {
 public:
  RouteBfs(const Index& index, const PuzzleRules& rules, const ShownWords& shown,
           std::span<const std::uint32_t> limits, Component range)
      : graph_{StarGraph::with_stars(Internals::data(index).graph(), range.first, range.size)},
        shown_{&shown},
        limits_{limits.back() == any_rank && !shown.excludes_some()
                    ? limits.first(limits.size() - 1)
                    : limits},
        rules_{&rules},
        sets_per_word_{limits_.size() + (rules.unique ? 2 : 0)},
        bfs_{graph_},
        sets_(at(graph_.end())) {}

  /// Calls visit(position, word), under `mutex`, for each word of each level that the rules allow.
  void run(std::span<const WordId> sources, std::mutex& mutex, const auto& visit) {
    std::ranges::fill(sets_, SourceSet{});
    bfs_.start(sources);
    do {
      if (sets_per_word_ > 0) vectorized([this] { carry_sets(); });
      if (bfs_.depth() < rules_->steps) continue;
      const std::scoped_lock lock{mutex};
      vectorized([&] {
        for (std::size_t i = 0; i < bfs_.level().size(); ++i) visit(i, bfs_.level()[i]);
      });
    } while (bfs_.depth() < rules_->last_steps() && bfs_.advance());
  }

  /// The sources that reach the word at this position in the level by a shortest ladder that a
  /// puzzle may show, and whose ranks are within limits_[limit].
  [[nodiscard]] SourceSet joined(std::size_t position, std::size_t limit) const {
    const SourceSet& sources = bfs_.arrivals(bfs_.level()[position]);
    return limit < limits_.size() ? sources & arriving_[position * sets_per_word_ + limit]
                                  : sources;
  }

  /// Those of them that meet `unique` too.
  [[nodiscard]] SourceSet partners(std::size_t position, std::size_t limit) const {
    const SourceSet sources = joined(position, limit);
    return rules_->unique ? sources & ~arriving_[position * sets_per_word_ + several()] : sources;
  }

 private:
  [[nodiscard]] std::size_t at(WordId word) const {
    return (word - graph_.first()) * sets_per_word_;
  }
  [[nodiscard]] std::size_t any() const { return limits_.size(); }
  [[nodiscard]] std::size_t several() const { return limits_.size() + 1; }

  /// The whole level is computed before any of it is stored, since its words may be neighbors.
  void carry_sets() {
    for (WordId center = graph_.first_center(); center < graph_.end(); ++center) {
      gather(center, 0, &sets_[at(center)]);
    }
    arriving_.assign(bfs_.level().size() * sets_per_word_, {});
    SourceSet* arriving = arriving_.data();
    for (const WordId word : bfs_.level()) {
      const std::uint32_t rank = shown_->rank(word);
      gather(word, rank, arriving);
      for (std::size_t limit = 0; bfs_.depth() == 0 && limit < limits_.size(); ++limit) {
        if (rank <= limits_[limit]) arriving[limit] = bfs_.arrivals(word);
      }
      if (rules_->unique) arriving[any()] = bfs_.arrivals(word);
      arriving += sets_per_word_;
    }
    arriving = arriving_.data();
    for (const WordId word : bfs_.level()) {
      // A word that is not allowed between the ends can end a ladder, but cannot extend one.
      const bool passes = bfs_.depth() == 0 || shown_->may_come_between(word);
      for (std::size_t set = passes ? 0 : limits_.size(); set < sets_per_word_; ++set) {
        sets_[at(word) + set] |= arriving[set] & bfs_.arrivals(word);
      }
      arriving += sets_per_word_;
    }
  }

  /// Computes the union of the sets of `node`'s links, skipping the limits that exclude `rank`.
  void gather(WordId node, std::uint32_t rank, SourceSet* sets) {
    const std::span<const WordId> links = graph_.links(node);
    poller_.add_work(links.size() * sets_per_word_);
    for (std::size_t limit = 0; limit < limits_.size(); ++limit) {
      if (rank > limits_[limit]) continue;
      SourceSet before;
      for (const WordId link : links) before |= sets_[at(link) + limit];
      sets[limit] = before;
    }
    if (!rules_->unique) return;
    SourceSet once;
    SourceSet twice;
    for (const WordId link : links) {
      twice |= sets_[at(link) + several()];
      twice |= sets_[at(link) + any()] & once;
      once |= sets_[at(link) + any()];
    }
    sets[any()] = once;
    sets[several()] = twice;
  }

  StarGraph graph_;
  const ShownWords* shown_;
  std::span<const std::uint32_t> limits_;  // Without any_rank, if that needs no set.
  const PuzzleRules* rules_;
  std::size_t sets_per_word_;
  BitBfs bfs_;
  std::vector<SourceSet> sets_, arriving_;
  CancelPoller poller_;
};

/// Searches from every word that may be an end. Calls visit(bfs, sources, position, word), from one
/// thread at a time, for each such word that is as many steps from some source as the rules ask.
void visit_ends(const Index& index, const PuzzleRules& rules, const ShownWords& shown,
                std::span<const std::uint32_t> limits, const Workers& workers, const auto& visit) {
  const std::vector<Component> components = index.components();
  std::vector<bool> is_end(index.size());
  PlainBfs pivots{Internals::data(index).graph()};
  for (const Component& component : components) {
    if (component.size <= rules.steps) break;  // The largest come first.
    std::size_t ends = 0;
    for (WordId word = component.first; component.contains(word); ++word) {
      check_cancelled(word);
      is_end[word] = shown.may_end(word, rules);
      ends += is_end[word] ? 1 : 0;
    }
    if (ends > SourceSet::capacity) keep_remote_words(component, rules.steps, pivots, is_end);
  }

  std::mutex mutex;
  const auto blocks = source_blocks(components, [&](WordId word) -> bool { return is_end[word]; });
  search_blocks(blocks, workers, [&](Component range) {
    return [&, bfs = RouteBfs{index, rules, shown, limits, range}](const auto& block) mutable {
      bfs.run(block.sources, mutex, [&](std::size_t position, WordId word) {
        if (is_end[word]) visit(bfs, block.sources, position, word);
      });
    };
  });
}

}  // namespace

std::vector<std::vector<std::uint32_t>> count_partners(const Index& index, const PuzzleRules& rules,
                                                       const ShownWords& shown,
                                                       std::span<const std::uint32_t> limits,
                                                       const WorkOptions& work) {
  std::vector counts(limits.size(), std::vector<std::uint32_t>(index.size()));
  const auto count = [&](const RouteBfs& bfs, std::span<const WordId> sources, std::size_t position,
                         WordId word) {
    if (word >= sources.back()) return;
    const SourceSet after = sources_after(sources, word);
    for (std::size_t limit = 0; limit < limits.size(); ++limit) {
      counts[limit][word] += size_of(bfs.partners(position, limit) & after);
    }
  };
  visit_ends(index, rules, shown, limits, {work.threads, work.progress, "Counting puzzles"}, count);
  return counts;
}

std::vector<Rule> rules_reached(const Index& index, const PuzzleRules& rules,
                                const ShownWords& shown, const std::function<bool(WordId)>& is_free,
                                const WorkOptions& work) {
  std::vector reached(index.size(), Rule::steps);
  const auto test = [&](const RouteBfs& bfs, std::span<const WordId> sources, std::size_t position,
                        WordId word) {
    if (reached[word] == Rule::none) return;
    Rule rule = bfs.joined(position, 0).empty() ? Rule::shown_words : Rule::unique;
    const SourceSet partners = bfs.partners(position, 0);
    if (!partners.empty()) rule = Rule::new_ends;
    if (rule == Rule::new_ends && is_free(word)) {
      partners.for_each([&](std::size_t i) {
        if (rule != Rule::none && is_free(sources[i])) rule = Rule::none;
      });
    }
    reached[word] = std::max(reached[word], rule);
  };
  const std::uint32_t top = rules.top.value_or(any_rank);
  visit_ends(index, rules, shown, {&top, 1}, {work.threads, work.progress, "Looking for a puzzle"},
             test);
  return reached;
}

}  // namespace ladder
