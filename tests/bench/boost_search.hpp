#pragma once

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <cstdint>
#include <vector>

namespace ladder::bench {

/// Boost.Graph's BFS, stopped at the goal in the way that its documentation advises: by throwing.
template <class Graph>
class BoostSearch {
 public:
  explicit BoostSearch(const Graph& graph)
      : graph_{graph}, parents_(num_vertices(graph)), colors_(num_vertices(graph)) {}

  /// Appends a shortest path to the empty `path`, if there is one.
  void operator()(std::uint32_t from, std::uint32_t to, std::vector<std::uint32_t>& path) {
    try {
      const Visitor visitor{{}, parents_.data(), to};
      boost::breadth_first_search(graph_, from, boost::visitor(visitor).color_map(colors_.data()));
    } catch (const Arrived&) {
      for (std::uint32_t at = to; at != from; at = parents_[at]) path.push_back(at);
      path.push_back(from);
      std::reverse(path.begin(), path.end());
    }
  }

 private:
  struct Arrived {};

  struct Visitor : boost::default_bfs_visitor {
    std::uint32_t* parents;
    std::uint32_t goal;

    void tree_edge(typename Graph::edge_descriptor edge, const Graph& graph) const {
      parents[target(edge, graph)] = static_cast<std::uint32_t>(source(edge, graph));
    }
    void discover_vertex(std::size_t vertex, const Graph& /*graph*/) const {
      if (vertex == goal) throw Arrived{};
    }
  };

  const Graph& graph_;
  std::vector<std::uint32_t> parents_;
  std::vector<boost::default_color_type> colors_;
};

}  // namespace ladder::bench
