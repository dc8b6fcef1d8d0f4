#include "indexer/pipeline/word_graph.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <boost/graph/adjacency_list.hpp>
#include <boost/pending/disjoint_sets.hpp>

namespace ladder {
namespace {

/// A vertex is a position in the word list. The edges are in a vector, not the default linked list.
using AdjacencyList =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::no_property, boost::no_property, boost::vecS>;

AdjacencyList make_adjacency_list(const Cliques& cliques, std::size_t words) {
  AdjacencyList graph{words};
  std::vector<std::size_t> degrees(words);
  cliques.for_each([&](Positions clique) {
    for (const std::uint32_t word : clique) degrees[word] += clique.size() - 1;
  });
  for (std::size_t word = 0; word < words; ++word) graph.out_edge_list(word).reserve(degrees[word]);
  graph.m_edges.reserve(cliques.edges());

  cliques.for_each([&](Positions clique) {
    for (std::size_t i = 1; i < clique.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) boost::add_edge(clique[j], clique[i], graph);
    }
  });
  return graph;
}

/// For each word, one word that stands for its component. Boost's union-find passes once over the
/// edges in order, where its depth-first search would allocate for each of many tiny components.
std::vector<std::uint32_t> find_components(const AdjacencyList& graph) {
  std::vector<std::uint32_t> parents(boost::num_vertices(graph));
  std::vector<std::uint32_t> heights(parents.size());
  std::iota(parents.begin(), parents.end(), 0);
  boost::disjoint_sets sets{heights.data(), parents.data()};
  for (const auto edge : boost::make_iterator_range(boost::edges(graph))) {
    sets.union_set(static_cast<std::uint32_t>(boost::source(edge, graph)),
                   static_cast<std::uint32_t>(boost::target(edge, graph)));
  }
  for (std::uint32_t word = 0; word < parents.size(); ++word) parents[word] = sets.find_set(word);
  return parents;
}

/// Fills in the component sizes and the positions, and returns the id of each position.
std::vector<WordId> number_words(const AdjacencyList& graph, Positions alphabetical,
                                 WordGraph& result) {
  const std::vector<std::uint32_t> component_of = find_components(graph);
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
  const AdjacencyList graph = make_adjacency_list(cliques, alphabetical.size());
  WordGraph result;
  const std::vector<WordId> ids = number_words(graph, alphabetical, result);

  // Both passes go in the order of the vertices, which is the order of their memory.
  result.starts.resize(ids.size() + 1);
  for (std::size_t vertex = 0; vertex < ids.size(); ++vertex) {
    result.starts[ids[vertex] + 1] = static_cast<std::uint32_t>(boost::out_degree(vertex, graph));
  }
  std::partial_sum(result.starts.begin(), result.starts.end(), result.starts.begin());
  result.targets.resize(result.starts.back());
  for (std::size_t vertex = 0; vertex < ids.size(); ++vertex) {
    const auto [begin, end] = boost::adjacent_vertices(vertex, graph);
    if (begin == end) continue;
    const auto list = result.targets.begin() + result.starts[ids[vertex]];
    std::sort(list,
              std::transform(begin, end, list, [&](std::size_t other) { return ids[other]; }));
  }
  return result;
}

}  // namespace ladder
