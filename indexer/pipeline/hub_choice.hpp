#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "indexer/pipeline/growing_labels.hpp"

namespace ladder {

/// Chooses hubs greedily, by how many of a sample of uncovered ladders pass through them (Delling,
/// Goldberg, Pajor and Werneck).
class HubChoice {
 public:
  /// `labels` must outlive it.
  HubChoice(const GrowingLabels& labels, std::span<const LadderTree> sample);

  /// The best `count` words that are not hubs yet, best first. There must be that many.
  std::vector<WordId> take(std::size_t count);

  /// The entries that a label would gain, on average, if the words became hubs in the order of
  /// their scores now.
  [[nodiscard]] double entries_to_come() const;

 private:
  static constexpr std::size_t shares = 16;

  /// The trees lie side by side, each in depth-first order, so that a subtree is a range.
  struct Node {
    WordId word;
    std::uint32_t parent;
    std::uint32_t end;      // Of its subtree.
    std::uint32_t ladders;  // From the root, that pass or end here and are still uncovered.
    std::uint32_t next;     // The same word's node in another tree.
    std::uint32_t share;    // Which part of the sample its tree is in.
  };

  void plant(const LadderTree& tree, std::uint32_t share);
  [[nodiscard]] std::uint64_t score(WordId word) const;
  void cover(std::uint32_t top);

  const GrowingLabels& labels_;
  std::size_t trees_;
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> first_nodes_;
  std::vector<std::array<std::uint32_t, shares>> ladders_;  // Through each word.
};

}  // namespace ladder
