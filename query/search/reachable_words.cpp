#include "query/search/reachable_words.hpp"

#include <utility>

namespace ladder {

std::vector<Distance> reachable_words(const IndexData& index, const WordFilter& filter,
                                      const End& start, std::span<const WordId> neighbors) {
  std::vector<bool> seen(index.words().size());
  if (start.listed()) seen[start.id] = true;
  std::vector<WordId> next;
  const auto reach = [&](std::span<const WordId> words) {
    for (const WordId word : words) {
      if (!seen[word]) next.push_back(word);
      seen[word] = true;
    }
  };

  std::vector<Distance> distances{{start.text, 0}};
  reach(neighbors);
  for (std::uint32_t steps = 1; !next.empty(); ++steps) {
    std::vector<WordId> level = std::exchange(next, {});
    index.sort_alphabetically(level);
    for (const WordId word : level) {
      distances.push_back({index.words()[word], steps});
      if (filter.allows(word)) reach(index.graph().neighbors(word));
    }
  }
  return distances;
}

}  // namespace ladder
