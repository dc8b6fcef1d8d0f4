#include "query/cli/boost_archive.hpp"

#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

#include <boost/archive/text_oarchive.hpp>
#include <boost/pending/property_serialize.hpp>
#include <boost/serialization/string.hpp>
#include <boost/serialization/tracking.hpp>

#include "common/cli/output.hpp"

namespace ladder::cli {
namespace {

/// Saves just what <boost/graph/adj_list_serialize.hpp> would save of an adjacency_list, but
/// straight from the index, and prints the archive's text as it grows.
struct SavedGraph {
  const Index* index;
  std::ostringstream* text;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    const std::vector<WordId> ids = index->alphabetical_ids();
    const auto vertices = static_cast<int>(ids.size());
    const auto edges = static_cast<int>(index->info().edges);
    const boost::no_property none;
    archive << vertices << edges;

    std::vector<int> vertex_of(ids.size());
    for (int vertex = 0; vertex < vertices; ++vertex) {
      vertex_of[ids[vertex]] = vertex;
      const std::string word{index->word(ids[vertex])};
      archive << word;
      print_if_full();
    }
    for (const WordId id : ids) {
      for (const WordId neighbor : index->neighbor_ids(id)) {
        if (id < neighbor) archive << vertex_of[id] << vertex_of[neighbor] << none;
      }
      print_if_full();
    }
    archive << none;
  }

  void print_if_full() const {
    if (text->view().size() < 1 << 16) return;
    print(text->view());
    text->str({});
  }
};

}  // namespace
}  // namespace ladder::cli

BOOST_CLASS_TRACKING(ladder::cli::SavedGraph, track_never)

namespace ladder::cli {

void print_boost_archive(const Index& index) {
  std::ostringstream text;
  text.exceptions(std::ios::badbit);  // Otherwise running out of memory would cut it short.
  const SavedGraph graph{&index, &text};
  boost::archive::text_oarchive{text} << graph;
  print(text.view());
}

}  // namespace ladder::cli
