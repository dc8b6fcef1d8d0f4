#pragma once

#include <string>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/ladder_graph.hpp>

#include "query/search/end.hpp"
#include "query/search/layers.hpp"

namespace ladder {

/// What a LadderGraph is a handle to. Its nodes point into it, so it never moves.
struct LadderGraph::Data {
  Data(const Index& dictionary, const End& start, const End& end, Reason why_none,
       const Layers& layers);
  Data(const Data&) = delete;
  Data& operator=(const Data&) = delete;
  ~Data() = default;

  Index index;
  std::string from, to;
  Reason reason;
  std::vector<Node> nodes;
  std::vector<WordId> ids;  ///< Of the nodes.
  std::vector<std::uint32_t> followers;
};

}  // namespace ladder
