#pragma once

#include <span>
#include <vector>

#include <ladder/searcher.hpp>

#include "query/search/end_reader.hpp"
#include "query/search/engines/label_engine.hpp"
#include "query/search/engines/walk_group.hpp"
#include "query/search/route_solver.hpp"

namespace ladder {

/// Solves many pairs at once: those that a table or labels can answer in groups, and the others one
/// by one. It holds one thread's buffers.
class PairsSolver {
 public:
  /// All three must outlive it.
  PairsSolver(const IndexData& index, const Route& route, RouteSolver& solver)
      : index_{index}, route_{route}, solver_{solver}, group_{index} {}

  /// Valid until the next call. Unless `with_words`, only the ladders' ends and sizes may be read.
  std::span<const LadderView> solve(std::span<const WordPair> pairs, EndReader& reader,
                                    bool with_words);

 private:
  /// A ladder whose words are in path_, which may still move.
  struct Kept {
    std::size_t pair;
    std::size_t second;  // Where its second word is.
    std::size_t length;
  };

  void solve_alone(std::size_t pair, const AnyWord& from, const AnyWord& to);
  void finish_group(bool is_last);

  const IndexData& index_;
  const Route& route_;
  RouteSolver& solver_;
  WalkGroup group_;
  LabelBufferPool label_buffers_;
  std::vector<LabelWalk> labelled_;
  bool with_words_ = true;
  std::vector<std::size_t> walking_;  // The pair of each walk in group_.
  Path path_;
  std::vector<Kept> kept_;
  std::vector<LadderView> ladders_;
};

}  // namespace ladder
