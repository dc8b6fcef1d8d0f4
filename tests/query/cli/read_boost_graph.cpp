// Reads `ladder-query --export boost` from standard input, as the manual says to, and prints each
// word with its neighbors.

#include <iostream>
#include <string>

#include <boost/archive/text_iarchive.hpp>
#include <boost/graph/adj_list_serialize.hpp>
#include <boost/graph/adjacency_list.hpp>
#include <boost/range/iterator_range_core.hpp>
#include <boost/serialization/string.hpp>

int main() {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, std::string> graph;
  boost::archive::text_iarchive{std::cin} >> graph;
  for (const auto vertex : boost::make_iterator_range(vertices(graph))) {
    std::cout << graph[vertex] << ':';
    for (const auto neighbor : boost::make_iterator_range(adjacent_vertices(vertex, graph))) {
      std::cout << ' ' << graph[neighbor];
    }
    std::cout << '\n';
  }
}
