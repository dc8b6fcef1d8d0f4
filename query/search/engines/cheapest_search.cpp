// Under Cost::alphabet this is bidirectional A*. The letters of two words give a lower bound on the
// cost between them, and each word's potential is the mean of its bounds to the two ends, which
// keeps both sides exact (Ikeda and others).

#include "query/search/engines/cheapest_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace ladder {
namespace {

/// Above this size, the cache is cleared before the next search.
constexpr std::size_t max_cached_arcs = 1 << 22;

/// std::push_heap and std::pop_heap, for a min-heap, with no branch on which child is less.
template <class Item>
void sift_up(std::vector<Item>& heap, std::size_t hole, Item item) {
  for (; hole > 0 && item.key < heap[(hole - 1) / 2].key; hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = item;
}

template <class Item>
void pop_least(std::vector<Item>& heap) {
  std::size_t hole = 0;
  for (std::size_t child = 1; child + 1 < heap.size(); child = 2 * hole + 1) {
    child += heap[child + 1].key < heap[child].key ? 1 : 0;
    heap[hole] = heap[child];
    hole = child;
  }
  sift_up(heap, hole, heap.back());
  heap.pop_back();
}

}  // namespace

std::span<const WordId> CheapestSearch::aim(const Entries& from, const Entries& to, Cost cost,
                                            const WordFilter& filter, bool adjacent) {
  begin(from, to, cost);
  best_ = (adjacent ? costs_.of_step(from.end.text, to.end.text) * unit : unreached) - 1;
  const auto entry_weight = [this](const AnyWord& end, WordId word) {
    return end.listed()
               ? 0
               : unit * (costs_.of_step(end.text, index_.words()[word]) + costs_.of_word(word));
  };
  for (const std::size_t side : {forward, backward}) {
    const Entries& entries = side == forward ? from : to;
    for (const WordId word : entries.words) {
      const std::uint32_t node = node_of(word);
      if (nodes_[node].weight[forward] == unreached) touch(node);
      relax(side, node, entry_weight(entries.end, word), -unreached);
    }
  }

  // A word on a best ladder has keys that add up to twice its weight. So when this ends, one side
  // or the other has settled each of them, and no tie is lost.
  auto& [front, back] = heaps_;
  while (!front.empty() && !back.empty() && front[0].key + back[0].key <= 2 * best_) {
    settle_first(front.size() <= back.size() ? forward : backward, filter);
  }
  trace_back();
  starts_.clear();
  for (const WordId word : from.words) {
    const Node& node = nodes_[slots_[word]];
    if (is_on_best(node) && node.weight[forward] % unit == 0) starts_.push_back(word);
  }
  return starts_;
}

void CheapestSearch::begin(const Entries& from, const Entries& to, Cost cost) {
  for (const std::uint32_t node : touched_) nodes_[node].weight = {unreached, unreached};
  touched_.clear();
  for (std::vector<HeapItem>& heap : heaps_) heap.clear();
  if (cost != costs_.kind() || arcs_.size() > max_cached_arcs) {
    for (const Node& node : std::span{nodes_}.subspan(1)) slots_[node.word] = 0;
    nodes_.resize(1);
    arcs_.clear();
    letters_.clear();
    costs_ = {index_, cost};
  }
  ends_ = {};
  if (cost != Cost::alphabet) return;
  append_code_points(from.end.text, ends_[forward]);
  append_code_points(to.end.text, ends_[backward]);
}

void CheapestSearch::append_code_points(std::string_view word, std::u32string& out) {
  index_.lettering().split(word, split_);
  for (const Letter letter : split_) out += first_code_point(letter).value;
}

std::uint32_t CheapestSearch::node_of(WordId word) {
  if (word >= slots_.size()) {
    const Component component = index_.components().of(word);
    slots_.resize(component.first + component.size);
  }
  if (slots_[word] != 0) return slots_[word];
  Node node{.word = word,
            .cost = costs_.of_word(word),
            .first_letter = static_cast<std::uint32_t>(letters_.size())};
  if (costs_.kind() == Cost::alphabet) append_code_points(index_.words()[word], letters_);
  node.letters = static_cast<std::uint32_t>(letters_.size() - node.first_letter);
  nodes_.push_back(node);
  return slots_[word] = static_cast<std::uint32_t>(nodes_.size() - 1);
}

/// In the order of the word's neighbors. It may add nodes.
std::span<const CheapestSearch::Arc> CheapestSearch::arcs_of(std::uint32_t node) {
  if (nodes_[node].arcs == 0) {
    const WordId word = nodes_[node].word;
    const std::size_t first = arcs_.size();
    poller_.add_work(8 * index_.graph().neighbors(word).size());
    for (const WordId neighbor : index_.graph().neighbors(word)) {
      const std::uint32_t other = node_of(neighbor);
      const std::uint32_t step = costs_.of_step(index_.words()[word], index_.words()[neighbor]);
      arcs_.push_back({other, step + nodes_[node].cost + nodes_[other].cost});
    }
    nodes_[node].first_arc = static_cast<std::uint32_t>(first);
    nodes_[node].arcs = static_cast<std::uint32_t>(arcs_.size() - first);
  }
  return {arcs_.data() + nodes_[node].first_arc, nodes_[node].arcs};
}

/// Prepares a node for this search.
void CheapestSearch::touch(std::uint32_t node) {
  touched_.push_back(node);
  const std::u32string_view word{letters_.data() + nodes_[node].first_letter, nodes_[node].letters};
  nodes_[node].potential = lower_bound(word, ends_[backward]) - lower_bound(word, ends_[forward]);
}

/// A lower bound on the weight of a path between two words: adding or dropping the letters by which
/// their lengths differ, or else changing each letter, unless a detour by other moves is cheaper.
CheapestSearch::Weight CheapestSearch::lower_bound(std::u32string_view a,
                                                   std::u32string_view b) const {
  constexpr Weight other_move = other_move_cost * unit;
  if (a.size() != b.size()) return other_move * std::abs(std::ssize(a) - std::ssize(b));
  Weight changes = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    changes += std::abs(Weight{a[i]} - b[i]) * unit + (a[i] != b[i] ? 1 : 0);
  }
  const Moves& moves = index_.info().moves;
  if (moves.swap || moves.anagram) return std::min(changes, other_move);
  return moves.add_drop ? std::min(changes, 2 * other_move) : changes;
}

/// Lowers a node's distance from one side. `others` is the least key in the other side's heap.
void CheapestSearch::relax(std::size_t side, std::uint32_t node, Weight weight, Weight others) {
  Node& own = nodes_[node];
  own.weight[side] = weight;
  best_ = std::min(best_, own.weight[forward] + own.weight[backward]);
  const Weight key = 2 * weight + (side == forward ? own.potential : -own.potential);
  if (key + others > 2 * best_) return;
  heaps_[side].emplace_back();
  sift_up(heaps_[side], heaps_[side].size() - 1, HeapItem{key, node});
}

void CheapestSearch::settle_first(std::size_t side, const WordFilter& filter) {
  const auto [key, node] = heaps_[side].front();
  pop_least(heaps_[side]);
  const Weight weight = nodes_[node].weight[side];
  if (key != 2 * weight + (side == forward ? nodes_[node].potential : -nodes_[node].potential))
    return;
  if (weight >= unreached / 4 || weight % unit >= unit / 2 - 1) {
    throw Error{ErrorCode::limit, "The total cost is too large. Ask for the shortest ladder."};
  }
  const Weight others = heaps_[1 - side].front().key;
  const std::span<const Arc> arcs = arcs_of(node);
  poller_.add_work(arcs.size());
  for (const Arc arc : arcs) {
    const Node& next = nodes_[arc.node];
    if (weight + arc.weight() >= next.weight[side]) continue;
    if (next.weight[forward] + next.weight[backward] == 2 * unreached) {
      // The ends may be excluded too, but they were reached at the start.
      if (!filter.allows(next.word)) continue;
      touch(arc.node);
    }
    relax(side, arc.node, weight + arc.weight(), others);
  }
}

/// Extends the distances from the goal back to the start, along the best ladders only.
void CheapestSearch::trace_back() {
  trail_.clear();
  std::ranges::copy_if(touched_, std::back_inserter(trail_),
                       [this](std::uint32_t node) { return is_on_best(nodes_[node]); });
  for (std::size_t done = 0; done < trail_.size(); ++done) {
    const Weight weight = nodes_[trail_[done]].weight[forward];
    const std::span<const Arc> arcs = arcs_of(trail_[done]);
    poller_.add_work(arcs.size());
    for (const Arc arc : arcs) {
      Node& before = nodes_[arc.node];
      if (before.weight[forward] + arc.weight() != weight || is_on_best(before)) continue;
      before.weight[backward] = best_ - before.weight[forward];
      trail_.push_back(arc.node);
    }
  }
}

bool CheapestSearch::is_closer(std::uint32_t node, WordId neighbor) {
  const Weight decrease = nodes_[node].weight[backward] - nodes_[slots_[neighbor]].weight[backward];
  if (decrease <= 0 || decrease % unit != 1) return false;
  const auto neighbors = index_.graph().neighbors(nodes_[node].word);
  const auto nth = std::ranges::lower_bound(neighbors, neighbor) - neighbors.begin();
  return nth < std::ssize(neighbors) && arcs_of(node)[nth].weight() == decrease;
}

}  // namespace ladder
