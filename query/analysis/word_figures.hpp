#pragma once

#include <optional>
#include <span>

#include <ladder/index.hpp>
#include <ladder/measures.hpp>

#include "query/analysis/nearest_words.hpp"
#include "query/analysis/reach.hpp"
#include "query/index/neighbor_finder.hpp"
#include "query/search/sweeps/plain_bfs.hpp"

namespace ladder {

/// Works out one word's measures. It holds one thread's buffers, and refers to its arguments.
class WordFigures {
 public:
  /// `reaches` is empty, or has by id those that are known already.
  WordFigures(const Index& index, std::span<const Reach> reaches)
      : index_{&index}, reaches_{reaches}, finder_{Internals::data(index)} {}

  Measures measure(const AnyWord& subject, const NearestWords& nearest);

 private:
  void add_edits(Measures& measures, const NearestWords& nearest);
  Reach reach(const AnyWord& subject);

  const Index* index_;
  std::span<const Reach> reaches_;
  NeighborFinder finder_;
  Letters letters_, others_;
  std::optional<PlainBfs> bfs_;
};

}  // namespace ladder
