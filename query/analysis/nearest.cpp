#include <ladder/nearest.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <tuple>

#include "common/os/cancel.hpp"
#include "common/words/edit_distance.hpp"
#include "query/index/index_data.hpp"

namespace ladder {
namespace {

bool is_nearer(const NearWord& a, const NearWord& b) {
  return std::tie(a.distance, a.word) < std::tie(b.distance, b.word);
}

}  // namespace

std::vector<NearWord> nearest(const Index& index, std::string_view word, std::uint64_t limit) {
  const IndexData& data = Internals::data(index);
  const std::string normalized = index.normalize(word);
  const std::size_t letters = data.lettering().count(normalized);
  if (letters == 0 || limit == 0) return {};

  std::vector<NearWord> best;  // A heap, with the farthest on top.
  EditDistance levenshtein{data.lettering(), {.add_drop = true}};
  levenshtein.aim_at(normalized);
  Pace pace;
  for (WordId id = 0; id < index.size(); ++id) {
    const std::string_view other = data.words()[id];
    pace.spend(letters * other.size());
    const std::uint32_t most = best.size() < limit ? EditDistance::far : best.front().distance;
    const std::size_t count = data.lettering().count(other);
    if (count > letters + most || letters > count + most) continue;
    const std::uint32_t distance = levenshtein.from(other, most);
    if (distance == 0 || distance > most) continue;

    best.push_back({other, distance});
    std::ranges::push_heap(best, is_nearer);
    if (best.size() <= limit) continue;
    std::ranges::pop_heap(best, is_nearer);
    best.pop_back();
  }
  sort_cancellably(best, is_nearer);
  return best;
}

}  // namespace ladder
