// The word graph as a boost::adjacency_list, and its serialization.

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include <boost/graph/adjacency_list.hpp>

#include "indexer/pipeline/archive.hpp"

namespace ladder {

/// Selects the container of out-edges, in place of boost::vecS. It keeps four bytes of an `Edge`,
/// where Boost's own take 48, most of them for a property that these edges do not have.
struct CompactS {
  template <class Edge>
  struct OutEdge {
    // NOLINTNEXTLINE(*-explicit-*): add_edge converts.
    OutEdge(const Edge& edge) : target{static_cast<WordId>(edge.get_target())} {}

    [[nodiscard]] std::size_t get_target() const { return target; }
    static boost::no_property& get_property() {
      static boost::no_property none;
      return none;
    }

    WordId target;
  };

  /// Most words never outgrow the reserved space, so most lists stay in memory in id order.
  template <class Edge>
  struct OutEdges : std::vector<OutEdge<Edge>> {
    OutEdges() { this->reserve(6); }
  };
};

/// Words with no neighbors, which are most of a list, have the last ids and need no vertex.
struct GraphSize {
  std::size_t words;
};

/// A vertex is a word's id. Each edge is added both ways, since an undirected adjacency_list would
/// keep a list of all the edges besides.
using WordGraph = boost::adjacency_list<CompactS, boost::vecS, boost::directedS, boost::no_property,
                                        boost::no_property, GraphSize>;

}  // namespace ladder

template <class Edge>
struct boost::container_gen<ladder::CompactS, Edge> {
  using type = ladder::CompactS::OutEdges<Edge>;
};

template <>
struct boost::parallel_edge_traits<ladder::CompactS> {
  using type = allow_parallel_edge_tag;
};

BOOST_CLASS_IMPLEMENTATION(ladder::WordGraph, object_serializable)
BOOST_CLASS_TRACKING(ladder::WordGraph, track_never)

namespace ladder {

/// Saves the graph in compressed-sparse-row form: the "starts" section, and then "edges".
/// It is never loaded: an Index uses the saved sections in place.
template <class Archive>
void serialize(Archive& archive, WordGraph& graph, unsigned /*version*/) {
  std::vector<std::uint32_t> starts(graph[boost::graph_bundle].words + 1);
  for (const auto word : boost::make_iterator_range(boost::vertices(graph))) {
    starts[word + 1] = static_cast<std::uint32_t>(boost::out_degree(word, graph));
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  archive.save_binary(starts.data(), starts.size() * sizeof starts[0]);

  std::vector<WordId> neighbors;
  CancelPoller poller;
  for (const auto word : boost::make_iterator_range(boost::vertices(graph))) {
    const auto [first, end] = boost::adjacent_vertices(word, graph);
    neighbors.assign(first, end);
    poller.add_work(16 + 8 * neighbors.size());
    std::sort(neighbors.begin(), neighbors.end());
    archive.save_binary(neighbors.data(), neighbors.size() * sizeof neighbors[0]);
  }
}

void add_graph(Draft& draft, const EdgeGroups& groups, const std::vector<WordId>& ids) {
  const auto isolated = static_cast<std::size_t>(std::ranges::count(draft.component_sizes, 1U));
  WordGraph graph{ids.size() - isolated, GraphSize{ids.size()}};
  CancelPoller poller;
  std::vector<WordId> group_ids;
  groups.for_each([&](auto group) {
    group_ids.clear();
    for (const auto word : group) group_ids.push_back(ids[word.position]);
    // The part that word i is in runs from `first` to `end`.
    for (std::size_t i = 0, first = 0, end = 0; i < group.size(); ++i) {
      if (i == end) first = i;
      while (end < group.size() && group[end].part == group[i].part) ++end;
      poller.add_work(4 * (group.size() - (end - first)));
      for (const auto others :
           {std::span{group_ids}.first(first), std::span{group_ids}.subspan(end)}) {
        for (const WordId other : others) boost::add_edge(group_ids[i], other, graph);
      }
    }
  });

  // It is saved to memory, since the file begins with the checksums of its sections.
  std::vector<std::uint32_t> saved;
  saved.reserve(static_cast<std::size_t>(ids.size() + 1 + 2 * groups.edges()));
  const ByteSink append = [&](std::string_view bytes) {
    const auto* const first = reinterpret_cast<const std::uint32_t*>(bytes.data());
    saved.insert(saved.end(), first, first + bytes.size() / sizeof *first);
  };
  SinkArchive archive{append};
  archive& graph;
  const std::span sections{draft.keep(std::move(saved))};
  draft.contents.neighbor_starts.items = sections.first(ids.size() + 1);
  draft.contents.neighbors.items = sections.subspan(ids.size() + 1);
}

}  // namespace ladder
