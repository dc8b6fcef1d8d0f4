#include <ladder/boost_graph.hpp>

#include <map>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include <boost/graph/betweenness_centrality.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/connected_components.hpp>
#include <boost/graph/graph_concepts.hpp>
#include <boost/test/unit_test.hpp>

#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

BOOST_CONCEPT_ASSERT((boost::VertexListGraphConcept<BoostGraph>));
BOOST_CONCEPT_ASSERT((boost::EdgeListGraphConcept<BoostGraph>));
BOOST_CONCEPT_ASSERT((boost::BidirectionalGraphConcept<BoostGraph>));
BOOST_CONCEPT_ASSERT((boost::AdjacencyGraphConcept<BoostGraph>));
BOOST_CONCEPT_ASSERT((boost::AdjacencyMatrixConcept<BoostGraph>));
BOOST_CONCEPT_ASSERT(
    (boost::ReadablePropertyGraphConcept<BoostGraph, WordId, boost::vertex_index_t>));
BOOST_CONCEPT_ASSERT(
    (boost::ReadablePropertyGraphConcept<BoostGraph, WordId, boost::vertex_name_t>));

Words random_words(unsigned seed) {
  std::mt19937 random{seed};
  Words words(1 + random() % 80);
  for (std::string& word : words) {
    word.resize(3 + random() % 2);
    for (char& letter : word) letter = static_cast<char>('a' + random() % 4);
  }
  return words;
}

// The graph of the index's words, found by comparing every pair of them.
AdjacencyList compare_every_pair(const Index& index) {
  AdjacencyList graph{index.size()};
  for (WordId a = 0; a < index.size(); ++a) {
    for (WordId b = a + 1; b < index.size(); ++b) {
      const std::string_view x = index.word(a);
      const std::string_view y = index.word(b);
      if (x.size() == y.size() && std::inner_product(x.begin(), x.end(), y.begin(), 0, std::plus{},
                                                     std::not_equal_to{}) == 1) {
        add_edge(a, b, graph);
      }
    }
  }
  return graph;
}

template <class Graph>
std::vector<std::size_t> ends_of_edges(const Graph& graph) {
  std::vector<std::size_t> ends;
  for (const auto edge : boost::make_iterator_range(boost::edges(graph))) {
    ends.insert(ends.end(), {boost::source(edge, graph), boost::target(edge, graph)});
  }
  return ends;
}

template <class Graph>
std::vector<int> distances_from_first(const Graph& graph) {
  std::vector<int> steps(num_vertices(graph), -1);
  steps.at(0) = 0;
  const auto recorder = boost::record_distances(steps.data(), boost::on_tree_edge{});
  boost::breadth_first_search(graph, vertex(0, graph),
                              boost::visitor(boost::make_bfs_visitor(recorder)));
  return steps;
}

template <class Graph>
std::vector<int> components_of(const Graph& graph) {
  std::vector<int> components(num_vertices(graph));
  boost::connected_components(graph, components.data());
  return components;
}

template <class Graph>
std::vector<double> betweenness_of(const Graph& graph) {
  std::vector<double> centrality(num_vertices(graph));
  boost::brandes_betweenness_centrality(
      graph,
      boost::make_iterator_property_map(centrality.begin(), get(boost::vertex_index, graph)));
  return centrality;
}

void check_against_adjacency_list(const Words& words) {
  const Index index = index_of(list_of(words));
  const BoostGraph view{index};
  const AdjacencyList expected = compare_every_pair(index);
  BOOST_TEST(num_edges(view) == num_edges(expected));
  BOOST_TEST(ends_of_edges(view) == ends_of_edges(expected));
  BOOST_TEST(ends_of_edges(to_adjacency_list(index)) == ends_of_edges(expected));
  BOOST_TEST(distances_from_first(view) == distances_from_first(expected));
  BOOST_TEST(components_of(view) == components_of(expected));
  BOOST_TEST(betweenness_of(view) == betweenness_of(expected));
}

BOOST_AUTO_TEST_CASE(algorithms_agree_with_an_adjacency_list) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    const Words words = random_words(seed);
    BOOST_TEST_CONTEXT("seed " << seed << ": " << join(words)) {
      check_against_adjacency_list(words);
    }
  }
}

BOOST_AUTO_TEST_CASE(betweenness_counts_paths_past_32_bits) {
  std::string word(80, 'a');
  Words diamonds{word};
  for (std::size_t at = 0; at < word.size(); at += 2) {
    diamonds.push_back(std::string{word}.replace(at, 2, "ab"));
    diamonds.push_back(std::string{word}.replace(at, 2, "ba"));
    diamonds.push_back(word.replace(at, 2, "bb"));
  }
  check_against_adjacency_list(diamonds);
}

BOOST_AUTO_TEST_CASE(a_graph_with_no_edges_lists_none) {
  BOOST_TEST(ends_of_edges(BoostGraph{index_of("cat dog")}).empty());
}

BOOST_AUTO_TEST_CASE(an_edge_is_the_same_from_either_end) {
  const BoostGraph graph{index_of("cat cot cog")};
  const WordId cat = 0;
  const WordId cog = 1;
  const WordId cot = 2;
  const BoostGraph::Edge out = *out_edges(cat, graph).first;
  const BoostGraph::Edge in = *in_edges(cat, graph).first;
  BOOST_TEST((source(out, graph) == cat && target(out, graph) == cot));
  BOOST_TEST((source(in, graph) == cot && target(in, graph) == cat));
  BOOST_TEST((out == in && out != edge(cot, cog, graph).first));
  BOOST_TEST((std::map<BoostGraph::Edge, int>{{out, 1}, {in, 2}}.size() == 1));
  BOOST_TEST((edge(cog, cot, graph).second && !edge(cat, cog, graph).second));
  BOOST_TEST(in_degree(cot, graph) == 2);
}

BOOST_AUTO_TEST_CASE(the_view_copies_nothing_and_the_copy_has_the_words) {
  const Index index = index_of("cat cot");
  const BoostGraph view{index};
  BOOST_TEST(adjacent_vertices(0, view).first == index.neighbor_ids(0).data());
  BOOST_TEST(get(get(boost::vertex_name, view), 1) == "cot");
  const AdjacencyList copy = to_adjacency_list(index);
  BOOST_TEST(get(boost::vertex_name, copy, 1) == "cot");
}

}  // namespace
}  // namespace ladder::test
