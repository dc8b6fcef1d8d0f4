#include <sstream>

#include <boost/archive/text_oarchive.hpp>
#include <boost/graph/adj_list_serialize.hpp>
#include <boost/serialization/string.hpp>

#include "query/cli/command.hpp"

namespace ladder::cli {

void print_boost_archive(const Index& index) {
  const std::vector<WordId> ids = index.alphabetical_ids();
  boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, std::string> graph{
      ids.size()};
  std::vector<std::size_t> vertex_of(ids.size());
  for (std::size_t vertex = 0; vertex < ids.size(); ++vertex) vertex_of[ids[vertex]] = vertex;
  for (const WordId id : ids) {
    graph[vertex_of[id]] = index.word(id);
    for (const WordId neighbor : index.neighbor_ids(id)) {
      if (id < neighbor) boost::add_edge(vertex_of[id], vertex_of[neighbor], graph);
    }
  }
  std::ostringstream text;
  text.exceptions(std::ios::badbit);  // Otherwise running out of memory would truncate it.
  boost::archive::text_oarchive{text} << graph;
  print(text.view());
}

}  // namespace ladder::cli
