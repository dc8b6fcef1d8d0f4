#include "indexer/pipeline/word_graph.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <boost/graph/adjacency_list.hpp>
#include <boost/pending/disjoint_sets.hpp>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

/// All that the adjacency_list keeps of an edge, at each of its ends. Boost's own containers would
/// take nine times the memory, to hold properties that these edges do not have.
class Target {
 public:
  // NOLINTNEXTLINE(*-explicit-*): add_edge converts.
  Target(const boost::detail::stored_edge<std::size_t>& edge)
      : vertex_{static_cast<std::uint32_t>(edge.get_target())} {}

  [[nodiscard]] std::size_t get_target() const { return vertex_; }
  static boost::no_property& get_property() {
    static boost::no_property none;
    return none;
  }

 private:
  std::uint32_t vertex_;
};

/// Selects a vector of those, where boost::vecS would stand.
struct TargetsS {};

}  // namespace
}  // namespace ladder

template <class Edge>
struct boost::container_gen<ladder::TargetsS, Edge> {
  using type = std::vector<ladder::Target>;
};

template <>
struct boost::parallel_edge_traits<ladder::TargetsS> {
  using type = allow_parallel_edge_tag;
};

namespace ladder {
namespace {

/// Each edge goes both ways. An undirected graph would keep a list of all the edges besides.
using AdjacencyList = boost::adjacency_list<TargetsS, boost::vecS, boost::directedS>;

/// The words that have neighbors; in most lists, fewer than half do. Vertices are numbered as the
/// cliques name them, which keeps neighbors close in memory.
struct Network {
  AdjacencyList graph;
  std::vector<std::uint32_t> positions;  // Of each vertex's word.
};

Network make_network(const Cliques& cliques, std::size_t words) {
  constexpr std::uint32_t none = ~std::uint32_t{0};
  std::vector<std::uint32_t> vertex_of(words, none);
  std::vector<std::uint32_t> positions;
  std::vector<std::uint32_t> degrees;
  Pace pace;
  cliques.for_each([&](Positions clique) {
    pace.spend(clique.size());
    for (const std::uint32_t word : clique) {
      if (vertex_of[word] == none) {
        vertex_of[word] = static_cast<std::uint32_t>(positions.size());
        positions.push_back(word);
        degrees.push_back(0);
      }
      degrees[vertex_of[word]] += static_cast<std::uint32_t>(clique.size() - 1);
    }
  });

  Network network{{}, std::move(positions)};
  AdjacencyList& graph = network.graph;
  grow_cancellably(graph.m_vertices, degrees.size());
  for (std::size_t vertex = 0; vertex < degrees.size(); ++vertex) {
    pace.spend(16 + degrees[vertex]);
    graph.out_edge_list(vertex).reserve(degrees[vertex]);
  }
  cliques.for_each([&](Positions clique) {
    for (const std::uint32_t word : clique) {
      pace.spend(clique.size());
      for (const std::uint32_t other : clique) {
        if (other != word) boost::add_edge(vertex_of[word], vertex_of[other], graph);
      }
    }
  });
  return network;
}

/// For each word, one word that stands for its component. Boost's union-find passes once over the
/// edges in order, where its depth-first search would allocate for each of many tiny components.
std::vector<std::uint32_t> find_components(const Network& network, std::size_t words) {
  const auto& [graph, positions] = network;
  std::vector<std::size_t> parents(positions.size());
  std::vector<std::uint32_t> heights(positions.size());
  std::iota(parents.begin(), parents.end(), 0);
  boost::disjoint_sets sets{heights.data(), parents.data()};
  Pace pace;
  for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
    pace.spend(boost::out_degree(vertex, graph));
    for (const auto other : boost::make_iterator_range(boost::adjacent_vertices(vertex, graph))) {
      if (other < vertex) sets.union_set(other, vertex);
    }
  }

  std::vector<std::uint32_t> component_of(words);
  std::iota(component_of.begin(), component_of.end(), 0);
  for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
    pace.spend();
    component_of[positions[vertex]] = positions[sets.find_set(vertex)];
  }
  return component_of;
}

/// Fills in the component sizes and the positions, and returns the id of each position.
std::vector<WordId> number_words(Positions component_of, Positions alphabetical,
                                 WordGraph& result) {
  std::vector<std::uint32_t> sizes(alphabetical.size());
  for (const std::uint32_t component : component_of) ++sizes[component];

  // A counting sort. Components of one size take their ids as their first words come up.
  std::vector<std::uint32_t> next_of_size(*std::max_element(sizes.begin(), sizes.end()) + 1);
  for (const std::uint32_t size : sizes) ++next_of_size[size];
  WordId first = 0;
  for (auto size = static_cast<std::uint32_t>(next_of_size.size() - 1); size > 0; --size) {
    const std::uint32_t components = std::exchange(next_of_size[size], first);
    result.component_sizes.insert(result.component_sizes.end(), components, size);
    first += components * size;
  }

  constexpr WordId unnumbered = ~WordId{0};
  std::vector<WordId> next_in_component(sizes.size(), unnumbered);
  std::vector<WordId> ids(alphabetical.size());
  result.positions.resize(alphabetical.size());
  for (const std::uint32_t position : alphabetical) {
    check_cancelled(position);
    const std::uint32_t size = sizes[component_of[position]];
    WordId& next = next_in_component[component_of[position]];
    if (next == unnumbered) next = std::exchange(next_of_size[size], next_of_size[size] + size);
    result.positions[next] = position;
    ids[position] = next++;
  }
  return ids;
}

}  // namespace

WordGraph make_word_graph(const Cliques& cliques, Positions alphabetical) {
  const std::size_t words = alphabetical.size();
  Network network = make_network(cliques, words);
  WordGraph result;
  const std::vector<WordId> ids =
      number_words(find_components(network, words), alphabetical, result);
  std::vector<WordId> vertex_ids(network.positions.size());
  std::ranges::transform(network.positions, vertex_ids.begin(),
                         [&](auto word) { return ids[word]; });

  result.starts.resize(words + 1);
  for (std::size_t vertex = 0; vertex < vertex_ids.size(); ++vertex) {
    check_cancelled(vertex);
    result.starts[vertex_ids[vertex] + 1] =
        static_cast<std::uint32_t>(boost::out_degree(vertex, network.graph));
  }
  std::partial_sum(result.starts.begin(), result.starts.end(), result.starts.begin());
  grow_cancellably(result.targets, result.starts.back());
  const auto id_of = [&](std::size_t vertex) { return vertex_ids[vertex]; };
  Pace pace;
  for (std::size_t vertex = 0; vertex < vertex_ids.size(); ++vertex) {
    pace.spend(16 + 8 * boost::out_degree(vertex, network.graph));
    const auto [begin, end] = boost::adjacent_vertices(vertex, network.graph);
    const auto list = result.targets.begin() + result.starts[vertex_ids[vertex]];
    std::sort(list, std::transform(begin, end, list, id_of));
    // Freeing millions of lists takes long, so it is done here, where it can be cancelled.
    network.graph.out_edge_list(vertex) = std::vector<Target>{};
  }
  return result;
}

}  // namespace ladder
