#include <iterator>
#include <vector>

#include <boost/graph/biconnected_components.hpp>

#include <ladder/boost_graph.hpp>
#include <ladder/stats.hpp>

#include "common/os/cancel.hpp"
#include "query/index/index_data.hpp"

namespace ladder {
namespace {

/// Boost copies its visitors, so this one refers to its Pace.
struct CancellingVisitor : boost::default_dfs_visitor {
  Pace* pace;

  void discover_vertex(WordId /*word*/, const BoostGraph& /*graph*/) const { pace->spend(); }
  void examine_edge(BoostGraph::Edge /*edge*/, const BoostGraph& /*graph*/) const { pace->spend(); }
};

}  // namespace

std::vector<WordId> cut_words(const Index& index) {
  Pace pace;
  std::vector<WordId> found;
  boost::articulation_points(BoostGraph{index}, std::back_inserter(found),
                             boost::visitor(CancellingVisitor{{}, &pace}));
  Internals::data(index).sort_alphabetically(found);
  return found;
}

}  // namespace ladder
