#pragma once

#include <memory>
#include <utility>

#include <ladder/index.hpp>
#include <ladder/ladder_graph.hpp>
#include <ladder/ladder_view.hpp>

namespace ladder {

/// The library's door into its public classes, each of which calls this its friend.
struct Internals {
  static const IndexData& data(const Index& index) { return *index.data_; }

  /// `ladder` must not be empty.
  static const IndexData& data(const LadderView& ladder) { return *ladder.index_; }

  static const IndexData& data(const LadderGraph& ladders);

  /// A ladder of `length` words. `between` has all but the first and the last of them.
  static LadderView ladder(const IndexData& index, std::string_view from, std::string_view to,
                           const WordId* between, std::size_t length) {
    return {&index, from, to, between, length, Reason::none};
  }

  static LadderView no_ladder(std::string_view from, std::string_view to, Reason reason) {
    return {nullptr, from, to, nullptr, 0, reason};
  }

  static LadderGraph graph(std::shared_ptr<const LadderGraph::Data> data) {
    return LadderGraph{Internals{}, std::move(data)};
  }
};

}  // namespace ladder
