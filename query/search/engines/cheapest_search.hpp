#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "common/os/cancel.hpp"
#include "query/index/index_data.hpp"
#include "query/search/engines/costs.hpp"
#include "query/search/engines/word_filter.hpp"

namespace ladder {

/// The Engine for a Cost: Dijkstra's algorithm from both ends. Its ladders are the shortest of the
/// cheapest. It holds one thread's buffers.
///
/// An edge has the same weight in both directions: the cost of passing through a word is shared by
/// the edges on each side of it. Nodes and edge weights are computed when a search first needs
/// them, and cached for later searches.
class CheapestSearch {
 public:
  /// A ladder's end, and the words by which it enters the dictionary, alphabetically.
  struct Entries {
    AnyWord end;
    std::span<const WordId> words;
  };

  /// `index` must outlive it.
  explicit CheapestSearch(const IndexData& index) : index_{index}, costs_{index, Cost::steps} {}

  /// Searches for `to`, through allowed words. Returns the entries of `from` at which the best
  /// ladders start: none if there is no ladder, or if the ends are `adjacent` and none is cheaper
  /// than that one step. Throws Error (limit).
  std::span<const WordId> aim(const Entries& from, const Entries& to, Cost cost,
                              const WordFilter& filter, bool adjacent);

  [[nodiscard]] bool is_goal(WordId word) const {
    return nodes_[slots_[word]].weight[backward] % unit == 0;
  }

  [[nodiscard]] auto closer_than(WordId word) {
    return [this, node = slots_[word]](WordId neighbor) { return is_closer(node, neighbor); };
  }

 private:
  /// A cost times `unit`, plus a number of steps.
  using Weight = std::int64_t;
  static constexpr Weight unit = Weight{1} << 24;
  static constexpr Weight unreached = Weight{1} << 60;
  static constexpr std::size_t forward = 0, backward = 1;

  struct Node {
    std::array<Weight, 2> weight{unreached, unreached};  // The distance from each side's end.
    Weight potential = 0;  // The lower bound to the goal minus that to the start.
    WordId word = no_word;
    std::uint32_t cost = 0;
    std::uint32_t first_arc = 0;
    std::uint32_t arcs = 0;  // 0 until the node is first expanded.
    std::uint32_t first_letter = 0;
    std::uint32_t letters = 0;
  };
  struct Arc {
    std::uint32_t node;
    std::uint32_t cost;

    [[nodiscard]] Weight weight() const { return cost * unit + 1; }
  };
  struct HeapItem {
    Weight key;
    std::uint32_t node;
  };

  void begin(const Entries& from, const Entries& to, Cost cost);
  void append_code_points(std::string_view word, std::u32string& out);
  std::uint32_t node_of(WordId word);
  std::span<const Arc> arcs_of(std::uint32_t node);
  void touch(std::uint32_t node);
  [[nodiscard]] Weight lower_bound(std::u32string_view a, std::u32string_view b) const;
  void relax(std::size_t side, std::uint32_t node, Weight weight, Weight others);
  void settle_first(std::size_t side, const WordFilter& filter);
  void trace_back();
  bool is_closer(std::uint32_t node, WordId neighbor);
  [[nodiscard]] bool is_on_best(const Node& node) const {
    return node.weight[forward] + node.weight[backward] == best_;
  }

  const IndexData& index_;
  Costs costs_;
  std::vector<std::uint32_t> slots_;  // Each word's node, or 0 if it has none yet.
  std::vector<Node> nodes_{1};
  std::vector<Arc> arcs_;
  std::u32string letters_;  // Of the nodes, under Cost::alphabet.

  std::array<std::u32string, 2> ends_;
  std::array<std::vector<HeapItem>, 2> heaps_;
  std::vector<std::uint32_t> touched_, trail_;
  std::vector<WordId> starts_;
  Weight best_ = unreached;
  Letters split_;
  CancelPoller poller_;
};

}  // namespace ladder
