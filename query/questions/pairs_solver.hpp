#pragma once

#include <span>
#include <vector>

#include <ladder/searcher.hpp>

#include "query/engine/walk_group.hpp"
#include "query/questions/end_reader.hpp"
#include "query/questions/route_solver.hpp"

namespace ladder {

/// Solves many pairs at once: those that a table can answer in groups, and the others one by one.
/// It holds one thread's buffers.
class PairsSolver {
 public:
  /// All three must outlive it.
  PairsSolver(const IndexData& index, const Route& route, RouteSolver& solver)
      : index_{index}, route_{route}, solver_{solver}, group_{index} {}

  /// Valid until the next call.
  std::span<const LadderView> solve(std::span<const WordPair> pairs, EndReader& reader);

 private:
  struct Job {
    End from, to;
    Reason reason = Reason::none;
    std::size_t second = 0;  // Where the ladder's second word is in path_.
    std::size_t length = 0;
  };

  void solve_alone(Job& job);
  void finish_group();

  const IndexData& index_;
  const Route& route_;
  RouteSolver& solver_;
  WalkGroup group_;
  std::vector<Job> jobs_;
  std::vector<Job*> walking_;
  Path path_;
  std::vector<LadderView> ladders_;
};

}  // namespace ladder
