#include "query/puzzles/history.hpp"

#include <algorithm>
#include <cstdlib>

#include "query/index/index_data.hpp"
#include "query/puzzles/shuffle.hpp"

namespace ladder {
namespace {

std::uint64_t pair_hash(WordId a, WordId b) { return mix(1, a) + mix(1, b); }

/// A hash of each four words in a row, which is the same in either direction.
std::vector<std::uint64_t> runs_of(std::span<const WordId> ladder) {
  std::vector<std::uint64_t> runs;
  for (; ladder.size() >= 4; ladder = ladder.subspan(1)) {
    runs.push_back(mix(mix(0, ladder[0]), ladder[1]) + mix(mix(0, ladder[3]), ladder[2]));
  }
  return runs;
}

}  // namespace

void History::add(const Puzzle& puzzle) {
  const std::vector<WordId>& ladder = ladders_[puzzle.date.value()] = ids_of(puzzle.ladder);
  uses_[pair_hash(ladder.front(), ladder.back())].insert(*puzzle.date);
  for (const WordId end : {ladder.front(), ladder.back()}) uses_[end].insert(*puzzle.date);
  for (const std::uint64_t run : runs_of(ladder)) uses_[run].insert(*puzzle.date);
}

std::vector<WordId> History::ids_of(const std::vector<std::string>& words) const {
  std::vector<WordId> ids;
  ids.reserve(words.size());
  for (const std::string& word : words) ids.push_back(index_->find(word).value_or(no_word));
  return ids;
}

bool History::has_pair(WordId a, WordId b) const { return uses_.contains(pair_hash(a, b)); }

bool History::is_used(std::uint64_t key, Date day, std::int64_t within) const {
  const auto days = uses_.find(key);
  if (days == uses_.end()) return false;
  return std::ranges::any_of(days->second,
                             [&](Date used) { return std::abs((used - day).count()) <= within; });
}

bool History::has_run(std::span<const WordId> ladder, Date day, std::int64_t within) const {
  return std::ranges::any_of(runs_of(ladder), [&](auto run) { return is_used(run, day, within); });
}

History::Overlap History::overlap(std::span<const WordId> ladder, Date day) const {
  constexpr std::chrono::days horizon{29};
  Overlap overlap;
  for (auto other = ladders_.upper_bound(day - horizon);
       other != ladders_.end() && other->first < day + horizon; ++other) {
    const std::vector<WordId>& words = other->second;
    std::size_t shared = 0;
    for (const WordId word : ladder) shared += std::ranges::count(words, word);
    const auto distance = std::chrono::abs(other->first - day);
    overlap.echoes_neighbor |=
        distance.count() == 1 && 2 * shared > std::min(ladder.size(), words.size());
    overlap.most_words = std::max(overlap.most_words, shared);
    overlap.weight += shared * shared * static_cast<std::size_t>((horizon - distance).count());
  }
  return overlap;
}

}  // namespace ladder
