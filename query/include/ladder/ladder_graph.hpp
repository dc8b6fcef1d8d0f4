#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/ladder_view.hpp>

namespace ladder {

class Index;
class LayerGraph;

/// All the shortest ladders between two words, as a layered graph. Its size depends on the words
/// that they use, not on the number of ladders. Iterating yields each ladder, alphabetically:
///
///     for (const LadderView& ladder : searcher.all("work", "play")) { ... }
///
/// It is an immutable handle that keeps its index alive, may outlive its Searcher, and is safe to
/// share between threads. Its string_views and spans stay valid as long as any copy exists. Only
/// count() can throw an Error: cancelled.
class LadderGraph {
 public:
  /// A word at one position of some shortest ladder.
  struct Node {
    std::string_view word;
    std::size_t layer = 0;                ///< Its steps from the start.
    std::span<const std::uint32_t> next;  ///< Its successors in nodes(), alphabetically.
  };

  class Iterator;

  [[nodiscard]] const Index& index() const;

  /// The two ends, normalized.
  [[nodiscard]] std::string_view from() const;
  [[nodiscard]] std::string_view to() const;

  [[nodiscard]] Reason reason() const;

  /// The number of words in each ladder, which is the number of layers. 0 if there is no ladder.
  [[nodiscard]] std::size_t length() const;
  [[nodiscard]] bool empty() const { return length() == 0; }

  /// Sorted by layer, then alphabetically: the first node is the start, and the last is the end.
  [[nodiscard]] std::span<const Node> nodes() const;

  /// The exact number of ladders, in decimal since it may exceed 64 bits. It does not list them.
  [[nodiscard]] std::string count() const;

  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

  // There is no move constructor, so a moved-from LadderGraph stays valid.
  LadderGraph(const LadderGraph&) = default;
  LadderGraph& operator=(const LadderGraph&) = default;
  ~LadderGraph() = default;

 private:
  friend class Searcher;
  struct Data;

  LadderGraph(const Index& index, std::string_view start, std::string_view end, Reason reason,
              LayerGraph& layers);

  std::shared_ptr<const Data> data_;
};

/// Keeps the graph alive. The ladders that it yields stay valid after it advances. Not thread-safe.
class LadderGraph::Iterator {
 public:
  using value_type = LadderView;
  using difference_type = std::ptrdiff_t;

  LadderView operator*() const;
  Iterator& operator++();
  void operator++(int) { ++*this; }
  bool operator==(std::default_sentinel_t /*end*/) const { return path_.empty(); }

 private:
  friend class LadderGraph;

  /// The current ladder's storage, shared with the views that were yielded. Copy-on-write.
  struct Words;

  explicit Iterator(const LadderGraph& ladders);
  void descend();

  std::shared_ptr<Words> words_;
  // The DFS stack: for each layer, the current ladder's node, followed by those still to be tried.
  std::vector<std::span<const std::uint32_t>> path_;
};

}  // namespace ladder
