// Prints the word that the most shortest ladders pass through.
#include <algorithm>
#include <iostream>
#include <vector>

#include <boost/graph/betweenness_centrality.hpp>
#include <ladder/boost_graph.hpp>

int main() {
  const auto index = ladder::Index::open_default();
  const ladder::BoostGraph graph{index};

  std::vector<double> centrality(num_vertices(graph));
  const auto ids = get(boost::vertex_index, graph);
  boost::brandes_betweenness_centrality(graph,
                                        boost::make_iterator_property_map(centrality.begin(), ids));

  const auto best = std::ranges::max_element(centrality) - centrality.begin();
  std::cout << index.word(vertex(best, graph)) << '\n';
}
