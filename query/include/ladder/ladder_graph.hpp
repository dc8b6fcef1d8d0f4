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

/// All the shortest ladders between two words, as a layered graph. Its size is that of the words
/// on them, however many ladders they make. Iterating gives each ladder, alphabetically:
///
///     for (const LadderView& ladder : searcher.all("work", "play")) { ... }
///
/// It is an immutable handle that keeps its index alive, needs no Searcher, and is safe to share
/// between threads. Its views last as long as any copy of it. Only count() throws Error
/// (cancelled).
class LadderGraph {
 public:
  /// A word at one position of some shortest ladder.
  struct Node {
    std::string_view word;
    std::size_t layer = 0;                ///< Its steps from the start.
    std::span<const std::uint32_t> next;  ///< The nodes that can follow it, alphabetically.
  };

  class Iterator;

  [[nodiscard]] const Index& index() const;

  /// The two ends, normalized.
  [[nodiscard]] std::string_view from() const;
  [[nodiscard]] std::string_view to() const;

  [[nodiscard]] Reason reason() const;

  /// The length of each ladder, which is the number of layers. 0 when there is none.
  [[nodiscard]] std::size_t length() const;
  [[nodiscard]] bool empty() const { return length() == 0; }

  /// By layer, then alphabetically: the start is the first, and the end is the last.
  [[nodiscard]] std::span<const Node> nodes() const;

  /// How many ladders there are, exactly, in decimal: it may pass 64 bits. It lists none of them.
  [[nodiscard]] std::string count() const;

  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

  // There is no move, so that every LadderGraph is usable.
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

/// Holds one ladder at a time, and keeps the graph alive. One thread may use it at a time.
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

  /// What the ladders that it gives share. It is replaced, not changed, while one of them is kept.
  struct Words;

  explicit Iterator(const LadderGraph& ladders);
  void descend();

  std::shared_ptr<Words> words_;
  // For each step, the node that the current ladder takes, and then those that are still to try.
  std::vector<std::span<const std::uint32_t>> path_;
};

}  // namespace ladder
