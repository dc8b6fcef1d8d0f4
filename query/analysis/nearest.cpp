#include <ladder/nearest.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "common/os/cancel.hpp"
#include "query/analysis/corrections.hpp"
#include "query/index/index_data.hpp"
#include "query/index/near_words.hpp"

namespace ladder {
namespace {

/// The first `limit` words by distance, and then by key(id). Before the words at each distance are
/// sorted, adjust(ids, distance) may add or remove some.
std::vector<NearWord> nearest_by(const IndexData& index, std::string_view word, std::uint64_t limit,
                                 auto key, auto adjust) {
  Letters letters;
  index.lettering().split(word, letters);
  std::vector<NearWord> found;
  for (std::uint32_t distance = 1; distance <= max_letters && found.size() < limit; ++distance) {
    std::vector<WordId> ids;
    if (!letters.empty()) ids = index.near_words().at_distance(letters, static_cast<int>(distance));
    adjust(ids, distance);
    CancelPoller poller;
    const auto end = ids.begin() + std::min<std::uint64_t>(ids.size(), limit - found.size());
    std::partial_sort(ids.begin(), end, ids.end(), [&](WordId a, WordId b) {
      poller.add_work();
      return key(a) < key(b);
    });
    for (auto id = ids.begin(); id != end; ++id) found.push_back({index.words()[*id], distance});
  }
  return found;
}

}  // namespace

std::vector<NearWord> nearest(const Index& index, std::string_view word, std::uint64_t limit) {
  const IndexData& data = Internals::data(index);
  const auto spelling = [&](WordId id) { return data.words()[id]; };
  return nearest_by(data, index.normalize(word), limit, spelling, [](auto&, auto) {});
}

std::vector<NearWord> corrections(const Index& index, std::string_view word, std::uint64_t limit) {
  // A typing mistake swaps two characters, whatever the index counts as letters.
  const std::string typed = index.normalize(word);
  Letters characters = Lettering{}.display_letters(typed);
  std::vector<WordId> swaps;
  for (std::size_t i = 1; i < characters.size(); ++i) {
    if (characters[i - 1] == characters[i]) continue;
    std::string swapped;
    std::swap(characters[i - 1], characters[i]);
    Lettering{}.join(characters, swapped);
    std::swap(characters[i - 1], characters[i]);
    if (const std::optional<WordId> id = index.find(swapped)) swaps.push_back(*id);
  }

  const auto commonness = [&](WordId id) { return std::tuple{index.rank(id), index.word(id)}; };
  const auto adjust = [&](std::vector<WordId>& ids, std::uint32_t distance) {
    for (const WordId id : swaps) std::erase(ids, id);
    if (distance == 1) ids.insert(ids.end(), swaps.begin(), swaps.end());
    std::erase_if(ids, [&](WordId id) { return index.roles(id).sensitive; });
  };
  return nearest_by(Internals::data(index), typed, limit, commonness, adjust);
}

}  // namespace ladder
