#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "query/index/index_data.hpp"
#include "query/search/layers.hpp"
#include "query/search/word_filter.hpp"

namespace ladder {

/// The second engine: breadth-first search from both ends, a level at a time from whichever has the
/// smaller frontier. It holds one thread's buffers, and allocates nothing once warm.
///
/// It keeps one byte for each word and no parents, so that its state stays in the nearest caches.
/// The ladders are recovered from the levels afterwards.
class BidirectionalSearch {
 public:
  explicit BidirectionalSearch(const IndexData& index) : index_{index} {}

  /// Whether a ladder joins some source to some target, with only allowed words between them.
  /// `sources` are in alphabetical order, and no word is in both lists.
  /// `range` takes in all of their components.
  bool run(std::span<const WordId> sources, std::span<const WordId> targets, Component range,
           const WordFilter& filter);

  /// After a run that succeeded: appends the alphabetically first of the shortest ladders.
  void append_first_ladder(Path& path);

  /// After a run that succeeded: all the shortest ladders.
  [[nodiscard]] Layers layers();

 private:
  /// A word's mark: which side has seen it.
  enum Side : std::uint8_t { unseen = 0, forward = 1, backward = 2 };
  using Words = std::span<const WordId>;

  bool expand(Side side, const WordFilter& filter);
  std::span<WordId> list_neighbors(Words words);
  bool enqueue(Side side, Words words);
  void clear_marks();
  void set_marks(Words words, Side side);
  [[nodiscard]] bool is_marked(WordId word) const { return marks_[word - range_.first] != unseen; }
  WordId first_to_meet();

  std::vector<Words>& levels(Side side) { return levels_[side - 1]; }

  const IndexData& index_;
  Component range_;
  std::vector<Side> marks_;    // For the words of range_. All unseen between runs.
  std::vector<WordId> queue_;  // The levels of both sides, in the order that they were found.
  std::size_t queued_ = 0;
  std::array<std::vector<Words>, 2> levels_;
  std::size_t apart_ = 0;  // This many words of the forward frontier have no backward neighbor.
  std::vector<WordId> neighbors_;
};

}  // namespace ladder
