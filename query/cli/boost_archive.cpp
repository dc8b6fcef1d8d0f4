#include "query/cli/boost_archive.hpp"

#include <cstddef>
#include <sstream>
#include <utility>
#include <vector>

#include <boost/archive/text_oarchive.hpp>
#include <boost/graph/adj_list_serialize.hpp>
#include <boost/graph/adjacency_list.hpp>
#include <boost/serialization/string.hpp>

namespace ladder::cli {
namespace {

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, std::string>;

Graph graph_of(const Index& index) {
  const std::vector<WordId> ids = index.alphabetical_ids();
  std::vector<std::size_t> vertex_of(ids.size());
  for (std::size_t vertex = 0; vertex < ids.size(); ++vertex) vertex_of[ids[vertex]] = vertex;
  Graph graph{ids.size()};
  for (const WordId id : ids) {
    graph[vertex_of[id]] = index.word(id);
    for (const WordId neighbor : index.neighbor_ids(id)) {
      if (id < neighbor) boost::add_edge(vertex_of[id], vertex_of[neighbor], graph);
    }
  }
  return graph;
}

}  // namespace

std::string boost_archive(const Index& index) {
  const Graph graph = graph_of(index);
  std::ostringstream text;
  text.exceptions(std::ios::badbit);  // Otherwise running out of memory would cut it short.
  boost::archive::text_oarchive{text} << graph;
  return std::move(text).str();
}

}  // namespace ladder::cli
