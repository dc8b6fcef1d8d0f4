#include "query/puzzles/history.hpp"

#include <algorithm>
#include <iterator>

#include "query/index/index_data.hpp"

namespace ladder {
namespace {

std::size_t shared_words(std::span<const WordId> a, std::span<const WordId> b) {
  return static_cast<std::size_t>(
      std::ranges::count_if(a, [b](WordId word) { return std::ranges::find(b, word) != b.end(); }));
}

}  // namespace

void History::add(const Puzzle& puzzle) {
  const std::vector<WordId>& ladder = ladders_[puzzle.date.value()] = ids_of(puzzle.ladder);
  pairs_.insert(std::minmax(ladder.front(), ladder.back()));
  for (const WordId end : {ladder.front(), ladder.back()}) ends_[end].insert(puzzle.date.value());
}

std::vector<WordId> History::ids_of(const std::vector<std::string>& words) const {
  std::vector<WordId> ids;
  ids.reserve(words.size());
  for (const std::string& word : words) ids.push_back(index_->find(word).value_or(no_word));
  return ids;
}

bool History::has_pair(WordId a, WordId b) const { return pairs_.contains(std::minmax(a, b)); }

std::int64_t History::days_from_end(WordId word, Date day) const {
  const auto found = ends_.find(word);
  if (found == ends_.end()) return never;
  const std::set<Date>& days = found->second;
  const auto next = days.lower_bound(day);
  return std::min<std::int64_t>(next == days.end() ? never : (*next - day).count(),
                                next == days.begin() ? never : (day - *std::prev(next)).count());
}

bool History::echoes_neighbor(std::span<const WordId> ladder, Date day) const {
  return std::ranges::any_of(std::initializer_list<int>{-1, 1}, [&](int offset) {
    const auto other = ladders_.find(day + std::chrono::days{offset});
    return other != ladders_.end() &&
           2 * shared_words(ladder, other->second) > std::min(ladder.size(), other->second.size());
  });
}

std::size_t History::staleness(std::span<const WordId> ladder, Date day) const {
  const Date horizon = day - std::chrono::days{29};
  std::size_t sum = 0;
  for (auto other = ladders_.upper_bound(horizon); other != ladders_.end() && other->first < day;
       ++other) {
    const std::size_t shared = shared_words(ladder, other->second);
    sum += shared * shared * static_cast<std::size_t>((other->first - horizon).count());
    if (shared >= 3) sum += stale;
  }
  return sum;
}

}  // namespace ladder
