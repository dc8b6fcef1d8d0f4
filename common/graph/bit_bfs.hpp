#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/rules.hpp>

#include "common/graph/bit_set.hpp"
#include "common/graph/star_graph.hpp"

namespace ladder {

/// One bit for each source of a BitBfs.
using SourceSet = BitSet;

/// Breadth-first search from up to 512 sources at once, a level at a time.
///
///     bfs.start(sources);
///     do {
///       for (WordId word : bfs.level()) use(word, bfs.arrivals(word), bfs.depth());
///     } while (bfs.advance());
///
/// It holds one thread's buffers, about 200 bytes a word, and reuses them between searches.
class BitBfs {
 public:
  explicit BitBfs(const StarGraph& graph);

  /// Begins at depth 0. Bit i of every set stands for sources[i]. The sources are distinct.
  void start(std::span<const WordId> sources);

  /// Advances one level. Returns false if that reaches nothing new. Throws Error (cancelled), after
  /// which the search is unusable.
  bool advance();

  [[nodiscard]] std::uint32_t depth() const { return depth_; }

  /// The words that are exactly depth() steps from some source, in no particular order.
  [[nodiscard]] std::span<const WordId> level() const { return level_; }

  /// The sources that are exactly depth() steps from `word`.
  [[nodiscard]] const SourceSet& arrivals(WordId word) const { return arrivals_[word - first_]; }

 private:
  std::span<const WordId> list_candidates();
  void pull_arrivals(std::span<const WordId> candidates);

  StarGraph graph_;
  WordId first_;
  std::uint32_t depth_ = 0;
  std::vector<SourceSet> unseen_, arrivals_, next_arrivals_;
  std::vector<WordId> level_, candidates_;
  std::vector<std::uint8_t> state_;
};

}  // namespace ladder
