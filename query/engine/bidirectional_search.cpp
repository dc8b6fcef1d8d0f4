#include "query/engine/bidirectional_search.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

namespace ladder {
namespace {

constexpr std::uint32_t no_mark = std::numeric_limits<std::uint32_t>::max();
constexpr std::string_view one_way = "an edge goes one way only";

}  // namespace

bool BidirectionalSearch::run(std::span<const WordId> sources, std::span<const WordId> targets,
                              Component range, const WordFilter& filter) {
  reset(range);
  seed(forward, sources);
  seed(backward, targets);
  while (true) {
    const Side side =
        levels_[forward].back().size() <= levels_[backward].back().size() ? forward : backward;
    if (levels_[side].back().size() == 0) return false;
    std::span<WordId> words = list_neighbors(levels_[side].back());
    if (!filter.allows_all()) words = keep_allowed(words, filter);
    if (visit(side, words)) return true;
  }
}

void BidirectionalSearch::reset(Component range) {
  epoch_ = stamp(forward, queued_ + 1);
  queued_ = 0;
  first_ = range.first;
  if (marks_.size() < range.size) {
    marks_.resize(range.size);
    queue_.resize(range.size + 1);
  }
  if (no_mark - epoch_ <= 2 * (range.size + 2)) {
    std::fill(marks_.begin(), marks_.end(), 0);
    epoch_ = 2;
  }
}

void BidirectionalSearch::seed(Side side, std::span<const WordId> words) {
  levels_[side].clear();
  visit(side, words);
}

/// The neighbors of a level, in order and with repeats. A loop over each word's neighbors would be
/// mispredicted at every word, so this copies a fixed number, and steps on by as many as there
/// were.
std::span<WordId> BidirectionalSearch::list_neighbors(Level level) {
  constexpr std::size_t stride = IndexData::slack / sizeof(WordId);
  const Graph graph = index_.graph();
  std::size_t count = 0;
  for (std::uint32_t position = level.begin; position < level.end; ++position) {
    const auto neighbors = graph.neighbors(queue_[position]);
    if (count + neighbors.size() + stride > neighbors_.size()) {
      neighbors_.resize(2 * (count + neighbors.size() + stride));
    }
    std::size_t copied = 0;
    do {
      std::memcpy(&neighbors_[count + copied], neighbors.data() + copied, IndexData::slack);
      copied += stride;
    } while (copied < neighbors.size());
    count += neighbors.size();
  }
  return {neighbors_.data(), count};
}

std::span<WordId> BidirectionalSearch::keep_allowed(std::span<WordId> words,
                                                    const WordFilter& filter) const {
  // The ends need not be allowed, and they are marked already.
  const auto barred = [&](WordId word) { return mark(word) < epoch_ && !filter.allows(word); };
  return {words.begin(), std::remove_if(words.begin(), words.end(), barred)};
}

/// Queues the unseen `words` as the next level of `side`, unless the other side has seen one.
/// Returns whether it has. Whether a word is new cannot be predicted, so nothing branches on it.
bool BidirectionalSearch::visit(Side side, std::span<const WordId> words) {
  std::uint32_t* const marks = marks_.data();
  WordId* const queue = queue_.data();
  const WordId first = first_;
  const std::uint32_t epoch = epoch_;
  std::uint32_t queued = queued_;
  std::uint32_t other_side = 0;
  for (const WordId word : words) {
    const std::uint32_t before = marks[word - first];
    const std::uint32_t is_new = before < epoch ? 1 : 0;
    const std::uint32_t after = before + ((epoch + 2 * queued + side - before) & -is_new);
    marks[word - first] = after;
    queue[queued] = word;
    queued += is_new;
    other_side |= after ^ side;
  }
  const Level level{std::exchange(queued_, queued), queued};
  if ((other_side & 1U) == 0) {
    levels_[side].push_back(level);
    return false;
  }

  // The forward queue is in the order of the words' first ladders, so the earliest meeting is best.
  const Level front = levels_[forward].back();
  meeting_ = front.end;
  if (side == backward) {
    for (const WordId word : words) {
      if (is_in(front, word)) meeting_ = std::min(meeting_, (mark(word) - epoch) / 2);
    }
  } else {
    const Level back = levels_[backward].back();
    auto rest = std::ranges::find_if(words, [&](WordId word) { return is_in(back, word); });
    index_.file().expect(rest != words.end(), one_way);
    meeting_ = (mark(earliest_neighbor_in(front, *rest)) - epoch) / 2;
  }
  index_.file().expect(meeting_ < front.end, one_way);
  return true;
}

WordId BidirectionalSearch::first_neighbor_in(Level level, WordId word) const {
  for (const WordId neighbor : index_.graph().neighbors(word)) {
    if (is_in(level, neighbor)) return neighbor;
  }
  index_.file().reject(one_way);
}

/// The neighbor that was queued first, which is the one that `word` was found from.
WordId BidirectionalSearch::earliest_neighbor_in(Level level, WordId word) const {
  std::uint32_t earliest = no_mark;
  for (const WordId neighbor : index_.graph().neighbors(word)) {
    earliest = std::min(earliest, mark(neighbor) - stamp(forward, level.begin));
  }
  index_.file().expect(earliest / 2 < level.size(), one_way);
  return queue_[level.begin + earliest / 2];
}

void BidirectionalSearch::append_first_ladder(Path& path) const {
  const std::size_t start = path.size();
  path.push_back(queue_[meeting_]);
  for (auto level = levels_[forward].rbegin() + 1; level != levels_[forward].rend(); ++level) {
    path.push_back(earliest_neighbor_in(*level, path.back()));
  }
  std::reverse(path.begin() + static_cast<std::ptrdiff_t>(start), path.end());
  for (auto level = levels_[backward].rbegin(); level != levels_[backward].rend(); ++level) {
    path.push_back(first_neighbor_in(*level, path.back()));
  }
}

Layers BidirectionalSearch::layers() const {
  std::vector<Level> levels = levels_[forward];
  levels.insert(levels.end(), levels_[backward].rbegin(), levels_[backward].rend());
  Layers layers(levels.size());
  const auto fill = [&](std::size_t layer, std::span<const WordId> beside) {
    std::vector<WordId>& words = layers[layer];
    for (const WordId word : beside) {
      for (const WordId neighbor : index_.graph().neighbors(word)) {
        if (is_in(levels[layer], neighbor)) words.push_back(neighbor);
      }
    }
    std::sort(words.begin(), words.end());
    words.erase(std::unique(words.begin(), words.end()), words.end());
    index_.file().expect(!words.empty(), one_way);
  };

  // Where the two frontiers touch, every word is on a shortest ladder. Spread out from there.
  const std::size_t front = levels_[forward].size() - 1;
  fill(front + 1, std::span{queue_}.subspan(levels[front].begin, levels[front].size()));
  for (std::size_t layer = front + 1; layer > 0; --layer) fill(layer - 1, layers[layer]);
  for (std::size_t layer = front + 2; layer < layers.size(); ++layer)
    fill(layer, layers[layer - 1]);
  return layers;
}

}  // namespace ladder
