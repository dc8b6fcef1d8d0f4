#pragma once

#include <string>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/ladder_graph.hpp>

#include "query/index/index_data.hpp"
#include "query/search/engines/layer_graph.hpp"

namespace ladder {

/// What a LadderGraph is a handle to. Its nodes point into it, so it never moves.
struct LadderGraph::Data {
  /// `layers` are pruned, unless there is a reason for no ladder.
  Data(const Index& dictionary, const AnyWord& start, const AnyWord& end, Reason why_none,
       const LayerGraph& layers);
  Data(const Data&) = delete;
  Data& operator=(const Data&) = delete;
  ~Data() = default;

  Index index;
  std::string from, to;
  Reason reason;
  std::vector<Node> nodes;
  std::vector<WordId> ids;  ///< Of the nodes.
  std::vector<std::uint32_t> followers;
  std::vector<LayerGraph::Step> steps;  ///< As `layers` numbered them.
  std::size_t places;
};

}  // namespace ladder
