#include "query/puzzles/remote_words.hpp"

#include <algorithm>
#include <cstddef>

#include "common/graph/bit_bfs.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {
namespace {

constexpr int max_searches = 12;

/// Bounds on a word's eccentricity.
struct Bounds {
  std::uint32_t lower = 0;
  std::uint32_t upper = PlainBfs::unreached;
};

/// A word that is d steps from a pivot of eccentricity e has one from max(d, e - d) to e + d.
/// Central pivots give good upper bounds, and outlying ones show which words are central, so they
/// take turns (Takes and Kosters).
void prune_component(Component component, std::uint32_t steps, PlainBfs& bfs,
                     std::vector<bool>& flags) {
  std::vector<Bounds> bounds(component.size);
  auto pivot = bounds.begin();
  for (int search = 0; search < max_searches; ++search) {
    bfs.run(component.first + static_cast<WordId>(pivot - bounds.begin()));
    const std::uint32_t eccentricity = bfs.depth();
    if (eccentricity / 2 >= steps) return;  // Every word is remote enough.
    for (const WordId word : bfs.reached()) {
      Bounds& own = bounds[word - component.first];
      own.lower = std::max({own.lower, bfs.steps(word), eccentricity - bfs.steps(word)});
      own.upper = std::min(own.upper, eccentricity + bfs.steps(word));
      if (own.upper < steps) flags[word] = false;
    }
    pivot = search % 2 == 0 ? std::ranges::max_element(bounds, {}, &Bounds::upper)
                            : std::ranges::min_element(bounds, {}, &Bounds::lower);
  }
}

}  // namespace

void keep_remote_words(Graph graph, std::span<const Component> components, std::uint32_t steps,
                       std::vector<bool>& flags) {
  PlainBfs bfs{graph};
  for (const Component& component : components) {
    const auto first = flags.begin() + component.first;
    const auto last = first + component.size;
    if (component.size <= steps) {
      std::fill(first, last, false);
    } else if (std::count(first, last, true) > std::ptrdiff_t{SourceSet::capacity}) {
      prune_component(component, steps, bfs, flags);
    }
  }
}

}  // namespace ladder
