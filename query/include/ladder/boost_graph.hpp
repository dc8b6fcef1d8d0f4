#pragma once

// An index as a Boost.Graph graph. Only this header needs Boost, and it needs no compiled library.

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <boost/property_map/property_map.hpp>

#include <ladder/index.hpp>

namespace ladder {

/// An undirected graph over the bytes of an index, which it does not copy. A vertex is a WordId.
/// It models VertexListGraph, EdgeListGraph, BidirectionalGraph, AdjacencyGraph and
/// AdjacencyMatrix, and has the readable properties vertex_index and vertex_name.
///
/// It keeps the index alive, is cheap to copy, and is safe to share between threads. Its iterators
/// and property maps are valid as long as the BoostGraph that they came from. Looking up a vertex
/// that is not below num_vertices() throws Error (invalid_argument); nothing else fails.
class BoostGraph {
 public:
  /// An edge, as seen from `source`. It equals its reverse.
  struct Edge {
    WordId source = 0;
    WordId target = 0;

    bool operator==(const Edge& other) const { return std::is_eq(*this <=> other); }
    std::weak_ordering operator<=>(const Edge& other) const {
      return std::minmax(source, target) <=> std::minmax(other.source, other.target);
    }
  };

  /// Turns each neighbor of `word` into the edge to it, or into the edge from it.
  template <bool outward>
  struct EdgeAt {
    WordId word = 0;

    Edge operator()(WordId other) const { return outward ? Edge{word, other} : Edge{other, word}; }
  };

  /// The property map from a vertex to its word.
  struct Names {
    using key_type = WordId;
    using value_type = std::string_view;
    using reference = std::string_view;
    using category = boost::readable_property_map_tag;

    const Index* index = nullptr;

    std::string_view operator[](WordId vertex) const { return index->word(vertex); }
  };

  class EdgeIterator;

  struct traversal_category : boost::vertex_list_graph_tag,
                              boost::edge_list_graph_tag,
                              boost::bidirectional_graph_tag,
                              boost::adjacency_graph_tag,
                              boost::adjacency_matrix_tag {};
  using directed_category = boost::undirected_tag;
  using edge_parallel_category = boost::disallow_parallel_edge_tag;
  using vertex_descriptor = WordId;
  using edge_descriptor = Edge;
  using vertex_iterator = boost::counting_iterator<WordId>;
  using edge_iterator = EdgeIterator;
  using adjacency_iterator = const WordId*;
  using out_edge_iterator = boost::transform_iterator<EdgeAt<true>, adjacency_iterator>;
  using in_edge_iterator = boost::transform_iterator<EdgeAt<false>, adjacency_iterator>;
  using vertices_size_type = std::size_t;
  using edges_size_type = std::size_t;
  using degree_size_type = std::uint64_t;  // Brandes betweenness counts paths in this type.

  explicit BoostGraph(const Index& index) : index_{index} {}

  [[nodiscard]] const Index& index() const { return index_; }

  static WordId null_vertex() { return static_cast<WordId>(-1); }

 private:
  Index index_;
};

/// Visits each edge once, with the lower id as its source, in ascending order.
class BoostGraph::EdgeIterator
    : public boost::iterator_facade<EdgeIterator, Edge, boost::forward_traversal_tag, Edge> {
 public:
  EdgeIterator() = default;

  /// The first edge from `source` or a later vertex. With index.size(), the end.
  EdgeIterator(const Index& index, WordId source) : index_{&index} { seek(source); }

 private:
  friend class boost::iterator_core_access;

  void seek(WordId source) {
    for (source_ = source; source_ < index_->size(); ++source_) {
      const auto ids = index_->neighbor_ids(source_);
      last_ = ids.data() + ids.size();
      target_ = std::upper_bound(ids.data(), last_, source_);
      if (target_ != last_) return;
    }
    target_ = nullptr;
  }

  [[nodiscard]] Edge dereference() const { return {source_, *target_}; }
  [[nodiscard]] bool equal(const EdgeIterator& other) const { return target_ == other.target_; }
  void increment() {
    if (++target_ == last_) seek(source_ + 1);
  }

  const Index* index_ = nullptr;
  WordId source_ = 0;
  const WordId* target_ = nullptr;
  const WordId* last_ = nullptr;
};

// The free functions that the graph concepts require.

inline std::size_t num_vertices(const BoostGraph& graph) { return graph.index().size(); }
inline std::size_t num_edges(const BoostGraph& graph) { return graph.index().info().edges; }
inline WordId vertex(std::size_t id, const BoostGraph& /*graph*/) {
  return static_cast<WordId>(id);
}
inline WordId source(BoostGraph::Edge edge, const BoostGraph& /*graph*/) { return edge.source; }
inline WordId target(BoostGraph::Edge edge, const BoostGraph& /*graph*/) { return edge.target; }

inline auto vertices(const BoostGraph& graph) {
  using Iterator = BoostGraph::vertex_iterator;
  return std::pair{Iterator{0}, Iterator{graph.index().size()}};
}

inline auto edges(const BoostGraph& graph) {
  using Iterator = BoostGraph::edge_iterator;
  return std::pair{Iterator{graph.index(), 0}, Iterator{graph.index(), graph.index().size()}};
}

inline auto adjacent_vertices(WordId word, const BoostGraph& graph) {
  const auto ids = graph.index().neighbor_ids(word);
  return std::pair{ids.data(), ids.data() + ids.size()};
}

inline auto out_edges(WordId word, const BoostGraph& graph) {
  using Iterator = BoostGraph::out_edge_iterator;
  const auto [first, last] = adjacent_vertices(word, graph);
  return std::pair{Iterator{first, {word}}, Iterator{last, {word}}};
}

inline auto in_edges(WordId word, const BoostGraph& graph) {
  using Iterator = BoostGraph::in_edge_iterator;
  const auto [first, last] = adjacent_vertices(word, graph);
  return std::pair{Iterator{first, {word}}, Iterator{last, {word}}};
}

inline std::uint64_t degree(WordId word, const BoostGraph& graph) {
  return graph.index().neighbor_ids(word).size();
}
inline std::uint64_t out_degree(WordId word, const BoostGraph& graph) {
  return degree(word, graph);
}
inline std::uint64_t in_degree(WordId word, const BoostGraph& graph) { return degree(word, graph); }

inline std::pair<BoostGraph::Edge, bool> edge(WordId from, WordId to, const BoostGraph& graph) {
  const auto [first, last] = adjacent_vertices(from, graph);
  return {{from, to}, std::binary_search(first, last, to)};
}

inline auto get(boost::vertex_index_t /*property*/, const BoostGraph& /*graph*/) {
  return boost::typed_identity_property_map<WordId>{};
}
inline WordId get(boost::vertex_index_t /*property*/, const BoostGraph& /*graph*/, WordId word) {
  return word;
}
inline auto get(boost::vertex_name_t /*property*/, const BoostGraph& graph) {
  return BoostGraph::Names{&graph.index()};
}
inline std::string_view get(boost::vertex_name_t /*property*/, const BoostGraph& graph, WordId id) {
  return graph.index().word(id);
}
inline std::string_view get(BoostGraph::Names names, WordId id) { return names[id]; }

/// A mutable graph that owns its words.
using AdjacencyList = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS,
                                            boost::property<boost::vertex_name_t, std::string>>;

/// A copy of the graph that is independent of the index. Vertices keep their ids, and edges their
/// order. Thread-safe, and throws only std::bad_alloc.
inline AdjacencyList to_adjacency_list(const Index& index) {
  AdjacencyList copy{index.size()};
  for (WordId id = 0; id < index.size(); ++id) {
    boost::put(boost::vertex_name, copy, id, std::string{index.word(id)});
    for (const WordId other : index.neighbor_ids(id)) {
      if (id < other) boost::add_edge(id, other, copy);
    }
  }
  return copy;
}

}  // namespace ladder

namespace boost {

template <>
struct property_map<ladder::BoostGraph, vertex_index_t> {
  using type = typed_identity_property_map<ladder::WordId>;
  using const_type = type;
};

template <>
struct property_map<ladder::BoostGraph, vertex_name_t> {
  using type = ladder::BoostGraph::Names;
  using const_type = type;
};

template <class Property>
struct property_map<const ladder::BoostGraph, Property>
    : property_map<ladder::BoostGraph, Property> {};

// So that boost::vertices(graph) works, as it does for Boost's own graphs.
// NOLINTBEGIN(misc-unused-using-decls)
using ladder::adjacent_vertices, ladder::degree, ladder::edge, ladder::edges, ladder::get,
    ladder::in_degree, ladder::in_edges, ladder::num_edges, ladder::num_vertices,
    ladder::out_degree, ladder::out_edges, ladder::source, ladder::target, ladder::vertex,
    ladder::vertices;
// NOLINTEND(misc-unused-using-decls)

}  // namespace boost
