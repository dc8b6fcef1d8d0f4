#include "query/search/bidirectional_search.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <utility>

namespace ladder {
namespace {

/// A level is expanded this many words at a time, so that the search can stop soon after a meeting.
constexpr std::size_t block_size = 64;

constexpr std::string_view one_way = "an edge goes one way only";

std::span<const WordId> block_at(std::span<const WordId> words, std::size_t start) {
  return words.subspan(start, std::min(block_size, words.size() - start));
}

}  // namespace

bool BidirectionalSearch::run(Words sources, Words targets, Component range,
                              const WordFilter& filter) {
  clear_marks();  // There are some only if an exception ended the last run.
  range_ = range;
  if (marks_.size() < range.size) {
    queue_.resize(range.size + 1);
    marks_.resize(range.size);
  }
  for (const auto& [side, words] : {std::pair{forward, sources}, std::pair{backward, targets}}) {
    const std::size_t start = queued_;
    enqueue(side, words);
    levels(side).assign(1, Words{queue_.data() + start, queued_ - start});
  }

  bool met = false;
  while (!met && !levels(forward).back().empty() && !levels(backward).back().empty()) {
    const bool front_is_smaller = levels(forward).back().size() <= levels(backward).back().size();
    met = expand(front_is_smaller ? forward : backward, filter);
  }
  clear_marks();
  return met;
}

/// Adds a level to `side`, unless its frontier touches the other side's. Returns whether it does.
bool BidirectionalSearch::expand(Side side, const WordFilter& filter) {
  const Words frontier = levels(side).back();
  const std::size_t start = queued_;
  for (std::size_t done = 0; done < frontier.size(); done += block_size) {
    std::span<WordId> words = list_neighbors(block_at(frontier, done));
    if (!filter.allows_all()) {
      // The ends need not be allowed, and they are marked already.
      const auto barred = [&](WordId word) { return !is_marked(word) && !filter.allows(word); };
      words = {words.begin(), std::remove_if(words.begin(), words.end(), barred)};
    }
    if (enqueue(side, words)) {
      apart_ = side == forward ? done : 0;
      return true;
    }
  }
  levels(side).emplace_back(queue_.data() + start, queued_ - start);
  return false;
}

/// The neighbors of `words`, in order and with repeats. A loop over each word's neighbors would be
/// mispredicted at every word, so this copies a fixed number, and moves on by as many as there
/// were.
std::span<WordId> BidirectionalSearch::list_neighbors(Words words) {
  constexpr std::size_t stride = IndexData::slack / sizeof(WordId);
  const Graph graph = index_.graph();
  std::size_t count = 0;
  for (const WordId word : words) {
    const Words neighbors = graph.neighbors(word);
    __builtin_prefetch(neighbors.data());
    __builtin_prefetch(neighbors.data() + stride - 1);
    count += neighbors.size();
  }
  if (neighbors_.size() < count + stride) neighbors_.resize(2 * count + stride);

  WordId* out = neighbors_.data();
  for (const WordId word : words) {
    const Words neighbors = graph.neighbors(word);
    std::memcpy(out, neighbors.data(), IndexData::slack);
    if (neighbors.size() > stride) std::copy(neighbors.begin(), neighbors.end(), out);
    out += neighbors.size();
  }
  return {neighbors_.data(), count};
}

/// Queues the unseen among `words`, and returns whether the other side had seen any.
/// Whether a word is new cannot be predicted, so nothing branches on it.
bool BidirectionalSearch::enqueue(Side side, Words words) {
  Side* const marks = marks_.data();
  const std::size_t first = range_.first;
  WordId* end = queue_.data() + queued_;
  unsigned seen_by = 0;
#pragma GCC unroll 4
  for (const WordId word : words) {
    const unsigned before = marks[word - first];
    marks[word - first] = side;
    *end = word;
    end += before == unseen ? 1 : 0;
    seen_by |= before;
  }
  queued_ = end - queue_.data();
  return (seen_by | side) != side;
}

void BidirectionalSearch::clear_marks() {
  constexpr std::size_t bytes_a_store = 32;
  if (queued_ > range_.size / bytes_a_store) {
    std::fill_n(marks_.begin(), range_.size, unseen);
  } else {
    set_marks({queue_.data(), queued_}, unseen);
  }
  queued_ = 0;
}

void BidirectionalSearch::set_marks(Words words, Side side) {
  for (const WordId word : words) marks_[word - range_.first] = side;
}

/// The earliest word of the forward frontier that has a marked neighbor, or no_word.
WordId BidirectionalSearch::first_to_meet() {
  const Words front = levels(forward).back();
  const auto any_marked = [this](Words words) {
    return std::ranges::any_of(words, [this](WordId word) { return is_marked(word); });
  };
  for (std::size_t done = apart_; done < front.size(); done += block_size) {
    if (!any_marked(list_neighbors(block_at(front, done)))) continue;
    for (const WordId word : block_at(front, done)) {
      if (any_marked(index_.graph().neighbors(word))) return word;
    }
  }
  return no_word;
}

// A forward level is in the order of its words' alphabetically first ladders. So the first ladder
// passes the earliest word that meets the other side, and reaches each word from its earliest
// neighbor in the level before. From there on it takes the least neighbor in each backward level.
void BidirectionalSearch::append_first_ladder(Path& path) {
  const auto pick = [&](Words marked, auto choose) {
    set_marks(marked, backward);
    const WordId word = choose();
    set_marks(marked, unseen);
    index_.file().expect(word != no_word, one_way);
    path.push_back(word);
  };

  const std::ptrdiff_t start = std::ssize(path);
  pick(levels(backward).back(), [this] { return first_to_meet(); });
  for (auto level = levels(forward).rbegin() + 1; level != levels(forward).rend(); ++level) {
    pick(index_.graph().neighbors(path.back()), [&] {
      const auto earliest = std::ranges::find_if(*level, [&](WordId w) { return is_marked(w); });
      return earliest == level->end() ? no_word : *earliest;
    });
  }
  std::reverse(path.begin() + start, path.end());
  for (std::size_t level = levels(backward).size(); level-- > 0;) {
    pick(index_.graph().neighbors(path.back()), [&] {
      WordId least = no_word;
      for (const WordId word : levels(backward)[level]) {
        if (is_marked(word)) least = std::min(least, word);
      }
      return least;
    });
  }
}

Layers BidirectionalSearch::layers() {
  std::vector<Words> all = levels(forward);
  all.insert(all.end(), levels(backward).rbegin(), levels(backward).rend());
  Layers layers(all.size());
  const auto fill = [&](std::size_t layer, Words beside) {
    const Words neighbors = list_neighbors(beside);
    layers[layer].reserve(std::min(neighbors.size(), all[layer].size()));
    set_marks(neighbors, backward);
    std::ranges::copy_if(all[layer], std::back_inserter(layers[layer]),
                         [this](WordId word) { return is_marked(word); });
    set_marks(neighbors, unseen);
    index_.file().expect(!layers[layer].empty(), one_way);
    std::ranges::sort(layers[layer]);
  };

  // Where the two frontiers touch, every word is on a shortest ladder. Spread out from there.
  const std::size_t back = levels(forward).size();
  fill(back, levels(forward).back().subspan(apart_));
  for (std::size_t layer = back; layer > 0; --layer) fill(layer - 1, layers[layer]);
  for (std::size_t layer = back + 1; layer < layers.size(); ++layer) fill(layer, layers[layer - 1]);
  return layers;
}

}  // namespace ladder
