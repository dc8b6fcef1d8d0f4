#include <ladder/nearest.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <tuple>
#include <utility>

#include "common/os/cancel.hpp"
#include "query/index/index_data.hpp"

namespace ladder {
namespace {

/// The distance from `a` to `b`, or any number above `most` if it is above that. `row` is scratch.
std::size_t levenshtein_within(const Letters& a, const Letters& b, std::size_t most,
                               std::vector<std::size_t>& row) {
  row.resize(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const Letter letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t changing = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({changing, row[j] + 1, row[j - 1] + 1}));
    }
    if (std::ranges::min(row) > most) break;
  }
  return row.back();
}

bool is_nearer(const NearWord& a, const NearWord& b) {
  return std::tie(a.distance, a.word) < std::tie(b.distance, b.word);
}

}  // namespace

std::vector<NearWord> nearest(const Index& index, std::string_view word, std::uint64_t limit) {
  const IndexData& data = Internals::data(index);
  const std::string normalized = index.normalize(word);
  Letters letters;
  data.lettering().split(normalized, letters);
  if (letters.empty() || limit == 0) return {};

  std::vector<NearWord> best;  // A heap, with the farthest on top.
  Letters others;
  std::vector<std::size_t> row;
  Pace pace;
  for (WordId id = 0; id < index.size(); ++id) {
    const std::string_view other = data.words()[id];
    pace.spend(letters.size() * other.size());
    const std::size_t most = best.size() < limit ? max_letters : best.front().distance;
    const std::size_t count = data.lettering().count(other);
    if (count > letters.size() + most || letters.size() > count + most) continue;
    data.lettering().split(other, others);
    const std::size_t distance = levenshtein_within(letters, others, most, row);
    if (distance == 0 || distance > most) continue;

    best.push_back({other, static_cast<std::uint32_t>(distance)});
    std::ranges::push_heap(best, is_nearer);
    if (best.size() <= limit) continue;
    std::ranges::pop_heap(best, is_nearer);
    best.pop_back();
  }
  sort_cancellably(best, is_nearer);
  return best;
}

}  // namespace ladder
