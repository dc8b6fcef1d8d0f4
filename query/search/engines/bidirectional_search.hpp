#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/os/cancel.hpp"
#include "query/index/index_data.hpp"
#include "query/search/engines/engine.hpp"
#include "query/search/engines/word_filter.hpp"

namespace ladder {

/// The Engine that needs only the graph: breadth-first search from both ends, a level at a
/// time from whichever has the smaller frontier. It holds one thread's buffers, and allocates
/// nothing once warm.
///
/// It stores one byte for each word and no parents, so that its state stays in the CPU caches.
class BidirectionalSearch {
 public:
  using Words = std::span<const WordId>;

  explicit BidirectionalSearch(const Graph& graph) : graph_{graph} {}

  /// Searches between `sources` and `goals`, through allowed words. Returns the sources from which
  /// the needed ladders start: none if there is no ladder. Both lists are in alphabetical order.
  /// `range` covers the components of all their words.
  Words aim(Words sources, Words goals, Component range, const WordFilter& filter, Need need);

  /// Searches from one side only, and calls visit(words, steps) for each level. This is two to
  /// three times as fast as PlainBfs, but needs the graph of an index.
  void for_each_level(Words sources, Component range, auto visit) {
    reset(range);
    enqueue(forward, sources);
    for (front_ = {sources}; !front_.words.empty(); expand(forward, front_, {})) {
      visit(front_.words, static_cast<std::uint32_t>(front_.steps));
    }
  }

  [[nodiscard]] bool is_goal(WordId word) const { return (mark_of(word) & goal) != 0; }

  [[nodiscard]] auto closer_than(WordId word) const {
    return has(mark(backward, layout::closer(mark_of(word) & residue)));
  }

 private:
  /// A word's mark: which side has seen it, and how far from that side's end, modulo 3.
  using Mark = std::uint8_t;
  static constexpr Mark unseen = 0, residue = 3, forward = 4, backward = 8, goal = 16;

  static Mark mark(Mark side, std::size_t steps) { return static_cast<Mark>(side | steps % 3); }
  [[nodiscard]] Mark mark_of(WordId word) const { return marks_[word - range_.first]; }

  /// A predicate: whether a word has a given mark.
  struct Has {
    const Mark* marks;
    WordId first;
    Mark wanted;
    bool operator()(WordId word) const { return (marks[word - first] & ~goal) == wanted; }
  };
  [[nodiscard]] Has has(Mark wanted) const { return {marks_.data(), range_.first, wanted}; }

  /// The last level of one side.
  struct Frontier {
    Words words;
    std::size_t steps = 0;
  };

  void reset(Component range);
  bool expand(Mark side, Frontier& frontier, const WordFilter& filter);
  std::span<WordId> list_neighbors(Words words);
  bool enqueue(Mark fresh, Words words);
  void list_meeting(Need need);
  void trace_back();

  Graph graph_;
  Component range_;
  std::vector<Mark> marks_;    // For the words of range_.
  std::vector<WordId> queue_;  // The marked words, in the order that they were found.
  std::size_t queued_ = 0;
  Frontier front_, back_;
  std::size_t not_touching_ = 0;  // This many words of front_ have no neighbor in back_.
  std::vector<WordId> neighbors_, trail_;
  CancelPoller poller_;
};

}  // namespace ladder
