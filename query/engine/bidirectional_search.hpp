#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "query/engine/index_data.hpp"
#include "query/engine/layers.hpp"
#include "query/engine/word_filter.hpp"

namespace ladder {

/// The second engine: breadth-first search from both ends, a whole level at a time from whichever
/// has the smaller frontier. It holds one thread's buffers, and allocates nothing once warm.
class BidirectionalSearch {
 public:
  explicit BidirectionalSearch(const IndexData& index) : index_{index} {}

  /// Whether a ladder joins some source to some target, with only allowed words between them.
  /// `sources` are in alphabetical order. Neither list repeats a word, and no word is in both.
  /// `range` takes in all of their components.
  bool run(std::span<const WordId> sources, std::span<const WordId> targets, Component range,
           const WordFilter& filter);

  /// After a run that succeeded: appends the alphabetically first of the shortest ladders.
  void append_first_ladder(Path& path) const;

  /// After a run that succeeded: all the shortest ladders.
  [[nodiscard]] Layers layers() const;

 private:
  enum Side : std::uint32_t { forward, backward };

  /// The part of the queue that holds one level.
  struct Level {
    std::uint32_t begin;
    std::uint32_t end;

    [[nodiscard]] std::uint32_t size() const { return end - begin; }
  };

  void reset(Component range);
  void seed(Side side, std::span<const WordId> words);
  std::span<WordId> list_neighbors(Level level);
  [[nodiscard]] std::span<WordId> keep_allowed(std::span<WordId> words,
                                               const WordFilter& filter) const;
  bool visit(Side side, std::span<const WordId> words);

  [[nodiscard]] std::uint32_t stamp(Side side, std::uint32_t position) const {
    return epoch_ + 2 * position + side;
  }
  [[nodiscard]] std::uint32_t mark(WordId word) const { return marks_[word - first_]; }
  [[nodiscard]] bool is_in(Level level, WordId word) const {
    return mark(word) - stamp(forward, level.begin) < 2 * level.size();
  }
  [[nodiscard]] WordId first_neighbor_in(Level level, WordId word) const;
  [[nodiscard]] WordId earliest_neighbor_in(Level level, WordId word) const;

  const IndexData& index_;
  WordId first_ = 0;  // The word that marks_[0] is for.

  // A word's mark is its stamp if it is in the queue, and below epoch_ if not. So one load tells
  // whether it was seen, from which side, and at what level, and no run has to clear the marks.
  std::vector<std::uint32_t> marks_;
  std::uint32_t epoch_ = 2;

  std::vector<WordId> queue_;  // The levels of both sides, in the order that they were found.
  std::uint32_t queued_ = 0;
  std::array<std::vector<Level>, 2> levels_;
  std::vector<WordId> neighbors_;
  std::uint32_t meeting_ = 0;  // The first position of the last forward level that meets the other.
};

}  // namespace ladder
