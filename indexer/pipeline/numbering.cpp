// Word ids: by component, the largest first, and then alphabetically.

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include <boost/pending/disjoint_sets.hpp>

#include "common/os/cancel.hpp"
#include "indexer/pipeline/draft.hpp"

namespace ladder {
namespace {

struct SortKey {
  std::uint64_t prefix;  // The first eight bytes, big-endian. UTF-8 sorts as its code points do.
  std::uint32_t position;
};

std::vector<SortKey> alphabetical_order(const WordList& words) {
  std::vector<SortKey> keys(words.size());
  for (std::uint32_t position = 0; position < words.size(); ++position) {
    check_cancelled(position);
    const auto bytes = layout::spelled<std::uint64_t>(words.shown(position).substr(0, 8));
    keys[position] = {__builtin_bswap64(bytes), position};
  }
  CancelPoller poller;
  // A merge sort, since lists tend to come nearly sorted.
  std::stable_sort(keys.begin(), keys.end(), [&](const SortKey& a, const SortKey& b) {
    poller.add_work();
    return a.prefix != b.prefix ? a.prefix < b.prefix
                                : words.shown(a.position) < words.shown(b.position);
  });
  return keys;
}

}  // namespace

std::vector<WordId> number_words(Draft& draft, const EdgeGroups& groups) {
  const std::size_t words = draft.words.size();
  // Union-find needs one step for each word of a group, where a BFS would need one for each edge.
  std::vector<std::uint32_t> component_of(words);  // Union-find parents, and later roots.
  std::vector<std::uint8_t> heights(words);
  std::iota(component_of.begin(), component_of.end(), 0);
  boost::disjoint_sets sets{heights.data(), component_of.data()};
  CancelPoller poller;
  groups.for_each([&](auto group) {
    poller.add_work(group.size());
    for (const auto word : group.subspan(1)) sets.union_set(word.position, group[0].position);
  });
  std::vector<std::uint32_t> sizes(words);
  for (std::uint32_t at = 0; at < words; ++at) ++sizes[component_of[at] = sets.find_set(at)];

  // A counting sort. Components of one size are ordered by their first words.
  std::vector<std::uint32_t> next_of_size(*std::max_element(sizes.begin(), sizes.end()) + 1);
  for (const std::uint32_t size : sizes) ++next_of_size[size];
  WordId first = 0;
  for (auto size = static_cast<std::uint32_t>(next_of_size.size() - 1); size > 0; --size) {
    const std::uint32_t components = std::exchange(next_of_size[size], first);
    draft.component_sizes.insert(draft.component_sizes.end(), components, size);
    first += components * size;
  }
  draft.summary.components = draft.component_sizes.size();
  draft.summary.largest_component = draft.component_sizes.front();

  constexpr WordId unnumbered = ~WordId{0};
  const std::vector<SortKey> alphabetical = alphabetical_order(draft.words);
  std::vector<WordId> next_in_component(words, unnumbered);
  std::vector<WordId> ids(words);
  draft.positions.resize(words);
  for (const auto [prefix, position] : alphabetical) {
    check_cancelled(position);
    const std::uint32_t size = sizes[component_of[position]];
    WordId& next = next_in_component[component_of[position]];
    if (next == unnumbered) next = std::exchange(next_of_size[size], next_of_size[size] + size);
    draft.positions[next] = position;
    ids[position] = next++;
  }
  return ids;
}

}  // namespace ladder
