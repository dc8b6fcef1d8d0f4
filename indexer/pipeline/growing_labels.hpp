#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/format/label_layout.hpp"
#include "common/graph/graph.hpp"

namespace ladder {

/// Shortest ladders from one word, the root, in breadth-first order.
struct LadderTree {
  struct Node {
    WordId word;
    std::uint32_t parent;  ///< A position. The root is its own.
    std::uint32_t steps;
  };
  std::vector<Node> nodes;
};

/// The hub labels of one component, while they are made by pruned breadth-first searches (Akiba,
/// Iwata and Yoshida). A pair of words is *covered* once a hub is on a shortest ladder between
/// them. A new hub goes into the labels of just those words whose pair with it was not covered yet.
///
/// Words are numbered from 0, and no two are layout::far apart.
class GrowingLabels {
 public:
  GrowingLabels(Graph graph, unsigned threads);

  [[nodiscard]] std::uint32_t size() const { return graph_.size(); }
  [[nodiscard]] std::uint32_t hubs() const { return hubs_; }
  [[nodiscard]] bool is_hub(WordId word) const { return numbers_[word] < hubs_; }
  [[nodiscard]] std::uint64_t entries() const { return entries_; }

  /// For each root, the words whose pair with it is not covered.
  std::vector<LadderTree> uncovered(std::span<const WordId> roots);

  /// Makes these words the next hubs.
  void add_hubs(std::span<const WordId> words);

  /// Appends a label as the file holds it.
  void append(WordId word, std::vector<std::uint32_t>& cells) const;

 private:
  struct alignas(64) Row {
    std::array<std::uint8_t, layout::row_hubs> steps;
  };

  /// One thread's buffers.
  struct alignas(64) Scratch {
    std::vector<std::uint8_t> spread;
    std::vector<std::uint32_t> positions;  // In `reached`, where it has the word.
    std::vector<LadderTree::Node> reached;
    std::vector<std::uint32_t> kept_at;  // For each of those, its position in the tree.
  };

  [[nodiscard]] LadderTree search(WordId root, Scratch& scratch) const;
  [[nodiscard]] bool covers(WordId root, const LadderTree::Node& node,
                            const Scratch& scratch) const;

  Graph graph_;
  unsigned threads_;
  std::vector<Row> rows_;
  std::vector<std::vector<std::uint32_t>> labels_;
  std::vector<std::uint32_t> numbers_;  // Of the hubs, and of the words that are being made hubs.
  std::uint32_t hubs_ = 0;
  std::uint64_t entries_ = 0;
  std::vector<Scratch> scratches_;
};

}  // namespace ladder
