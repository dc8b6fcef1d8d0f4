#include "query/puzzles/history.hpp"

#include <algorithm>
#include <cstdlib>

#include "query/index/index_data.hpp"
#include "query/puzzles/shuffle.hpp"

namespace ladder {
namespace {

std::size_t shared_words(std::span<const WordId> a, std::span<const WordId> b) {
  return static_cast<std::size_t>(
      std::ranges::count_if(a, [b](WordId word) { return std::ranges::find(b, word) != b.end(); }));
}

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
  pairs_.insert(std::minmax(ladder.front(), ladder.back()));
  for (const WordId end : {ladder.front(), ladder.back()}) uses_[end].insert(*puzzle.date);
  for (const std::uint64_t run : runs_of(ladder)) uses_[run].insert(*puzzle.date);
}

std::vector<WordId> History::ids_of(const std::vector<std::string>& words) const {
  std::vector<WordId> ids;
  ids.reserve(words.size());
  for (const std::string& word : words) ids.push_back(index_->find(word).value_or(no_word));
  return ids;
}

bool History::has_pair(WordId a, WordId b) const { return pairs_.contains(std::minmax(a, b)); }

bool History::is_used(std::uint64_t key, Date day, std::int64_t within) const {
  const auto days = uses_.find(key);
  if (days == uses_.end()) return false;
  return std::ranges::any_of(days->second,
                             [&](Date used) { return std::abs((used - day).count()) <= within; });
}

bool History::has_end(WordId word, Date day, std::int64_t within) const {
  return is_used(word, day, within);
}

bool History::has_run(std::span<const WordId> ladder, Date day, std::int64_t within) const {
  return std::ranges::any_of(runs_of(ladder), [&](auto run) { return is_used(run, day, within); });
}

bool History::echoes_neighbor(std::span<const WordId> ladder, Date day) const {
  return std::ranges::any_of(std::initializer_list<int>{-1, 1}, [&](int offset) {
    const auto other = ladders_.find(day + std::chrono::days{offset});
    return other != ladders_.end() &&
           2 * shared_words(ladder, other->second) > std::min(ladder.size(), other->second.size());
  });
}

History::Overlap History::overlap(std::span<const WordId> ladder, Date day) const {
  constexpr std::chrono::days horizon{29};
  Overlap overlap;
  for (auto other = ladders_.upper_bound(day - horizon);
       other != ladders_.end() && other->first < day + horizon; ++other) {
    const std::size_t shared = shared_words(ladder, other->second);
    const auto nearness = horizon - std::chrono::abs(other->first - day);
    overlap.most_words = std::max(overlap.most_words, shared);
    overlap.weight += shared * shared * static_cast<std::size_t>(nearness.count());
  }
  return overlap;
}

}  // namespace ladder
