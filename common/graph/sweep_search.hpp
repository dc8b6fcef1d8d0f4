#pragma once

// Distances in long graphs, such as a chain. A BitBfs gains nothing there, since its sources all
// reach a word at different depths.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/graph/graph.hpp"

namespace ladder {

/// Part of a graph, with its words given places in the order of a breadth-first search.
struct SweepOrder {
  /// That of the words [first, first + size), which no edge may leave, if they make a long graph.
  static std::optional<SweepOrder> if_long(Graph graph, WordId first, std::uint32_t size);

  WordId first = 0;
  std::vector<WordId> words;                   ///< By place.
  std::vector<std::uint32_t> places;           ///< By id, less `first`.
  std::vector<std::uint32_t> starts, targets;  ///< The graph of the places.
};

/// Finds the steps from 32 sources to every word, by sweeping up and down a SweepOrder, and
/// lowering each word's steps to one more than its neighbors' until nothing changes. A sweep
/// follows a ladder until it turns back, and a long graph's shortest ladders seldom do.
///
/// It holds one thread's buffers, and refers to the order.
class SweepSearch {
 public:
  static constexpr std::uint32_t capacity = 32;
  static constexpr std::uint32_t unreached = 1U << 31;
  using Steps = std::array<std::uint32_t, capacity>;  ///< From each source.

  explicit SweepSearch(const SweepOrder& order) : order_{&order}, rows_(order.words.size()) {}

  /// Searches from the `count` words at `first_source`.
  void run(WordId first_source, std::uint32_t count);

  /// Calls visit(word, steps) for every word.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t place = 0; place < rows_.size(); ++place) {
      visit(order_->words[place], rows_[place].steps);
    }
  }

 private:
  struct alignas(64) Row {
    Steps steps;
  };

  bool sweep(bool backward);

  const SweepOrder* order_;
  std::vector<Row> rows_;
};

}  // namespace ladder
