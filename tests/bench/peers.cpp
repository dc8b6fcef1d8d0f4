#include "tests/bench/peers.hpp"

#include <algorithm>
#include <array>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <cstdlib>
#include <memory>
#include <set>
#include <stdexcept>
#include <unordered_map>

#include "tests/bench/boost_search.hpp"
#include "tests/bench/utf8_letters.hpp"

namespace ladder::bench {
namespace {

using Vertices = std::unordered_map<std::string_view, Vertex>;

Vertices vertices_of(const WordGraph& graph) {
  Vertices vertices;
  for (Vertex vertex = 0; vertex < graph.words.size(); ++vertex)
    vertices[graph.words[vertex]] = vertex;
  return vertices;
}

std::string_view take_field(std::string_view& text, char end) {
  const std::string_view field = text.substr(0, text.find(end));
  text.remove_prefix(field.size() + 1);
  return field;
}

/// Puts text in and out around search(from, to, path).
template <class Search>
Solver with_text(const WordGraph& graph, Search search) {
  return [&graph, search, vertices = vertices_of(graph)](std::string_view pairs,
                                                         std::string& rows) mutable {
    Path path;
    while (!pairs.empty()) {
      const std::string_view from = take_field(pairs, '\t');
      const std::string_view to = take_field(pairs, '\n');
      path.clear();
      search(vertices.at(from), vertices.at(to), path);
      rows.append(from).append(1, '\t').append(to).append(1, '\t');
      rows.append(std::to_string(path.size())).append(1, '\t');
      for (const Vertex vertex : path) rows.append(graph.words[vertex]).append(1, ' ');
      if (!path.empty()) rows.pop_back();
      rows += '\n';
    }
  };
}

class TextbookSearch {
 public:
  explicit TextbookSearch(const WordGraph& graph) : graph_{graph}, vertices_{vertices_of(graph)} {
    std::set<std::string_view> letters;
    for (const std::string_view word : graph.words) {
      for (std::size_t i = 0; i < word.size(); i += letter_bytes(word, i)) {
        letters.insert(word.substr(i, letter_bytes(word, i)));
      }
    }
    alphabet_.assign(letters.begin(), letters.end());
  }

  void operator()(Vertex from, Vertex to, Path& path) const {
    std::unordered_map<Vertex, Vertex> parents{{from, from}};
    Path queue{from};
    for (std::size_t head = 0; head < queue.size() && !parents.contains(to); ++head) {
      for_each_neighbor(graph_.words[queue[head]], [&](Vertex next) {
        if (parents.try_emplace(next, queue[head]).second) queue.push_back(next);
      });
    }
    if (!parents.contains(to)) return;
    for (Vertex at = to; at != from; at = parents.at(at)) path.push_back(at);
    path.push_back(from);
    std::reverse(path.begin(), path.end());
  }

 private:
  template <class Visit>
  void for_each_neighbor(const std::string& word, Visit visit) const {
    std::string guess;
    for (std::size_t i = 0; i < word.size(); i += letter_bytes(word, i)) {
      guess = word;
      for (const std::string_view letter : alphabet_) {
        guess.replace(i, letter_bytes(guess, i), letter);
        if (const auto found = vertices_.find(guess); found != vertices_.end())
          visit(found->second);
      }
    }
  }

  const WordGraph& graph_;
  Vertices vertices_;
  std::vector<std::string_view> alphabet_;
};

class BidirectionalSearch {
 public:
  explicit BidirectionalSearch(const WordGraph& graph)
      : graph_{graph}, marks_(graph.words.size()), parents_(graph.words.size()) {}

  void operator()(Vertex from, Vertex to, Path& path) {
    if (from == to) return path.push_back(from);
    epoch_ += 2;
    for (const std::uint32_t side : {0U, 1U}) {
      const Vertex end = side == 0 ? from : to;
      frontiers_[side].assign(1, end);
      marks_[end] = epoch_ + side;
      parents_[end] = end;
    }
    while (path.empty() && !frontiers_[0].empty() && !frontiers_[1].empty()) {
      expand(frontiers_[0].size() <= frontiers_[1].size() ? 0 : 1, path);
    }
  }

 private:
  /// Advances one side by a level, or sets `path` where it first meets the other.
  void expand(std::uint32_t side, Path& path) {
    const std::uint32_t ours = epoch_ + side;
    const std::uint32_t theirs = ours ^ 1U;
    next_.clear();
    for (const Vertex vertex : frontiers_[side]) {
      for (const Vertex neighbor : graph_.neighbors[vertex]) {
        if (marks_[neighbor] == ours) continue;
        if (marks_[neighbor] == theirs) {
          append_way_back(side == 0 ? vertex : neighbor, path);
          std::reverse(path.begin(), path.end());
          return append_way_back(side == 0 ? neighbor : vertex, path);
        }
        marks_[neighbor] = ours;
        parents_[neighbor] = vertex;
        next_.push_back(neighbor);
      }
    }
    frontiers_[side].swap(next_);
  }

  void append_way_back(Vertex at, Path& path) const {
    for (; parents_[at] != at; at = parents_[at]) path.push_back(at);
    path.push_back(at);
  }

  const WordGraph& graph_;
  std::vector<std::uint32_t> marks_;
  std::vector<Vertex> parents_;
  std::array<Path, 2> frontiers_;
  Path next_;
  std::uint32_t epoch_ = 0;
};

class DijkstraSearch {
 public:
  DijkstraSearch(const WordGraph& words, Weight weight)
      : graph_(words.words.size()), parents_(words.words.size()), costs_(words.words.size()) {
    for (Vertex vertex = 0; vertex < words.words.size(); ++vertex) {
      for (const Vertex next : words.neighbors[vertex])
        add_edge(vertex, next, weight(words, vertex, next), graph_);
    }
  }

  void operator()(Vertex from, Vertex to, Path& path) {
    try {
      boost::dijkstra_shortest_paths(graph_, from,
                                     boost::predecessor_map(parents_.data())
                                         .distance_map(costs_.data())
                                         .visitor(Visitor{{}, to}));
    } catch (const Arrived&) {
      for (std::size_t at = to; at != from; at = parents_[at])
        path.push_back(static_cast<Vertex>(at));
      path.push_back(from);
      std::reverse(path.begin(), path.end());
    }
  }

 private:
  using Graph =
      boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                            boost::property<boost::edge_weight_t, std::uint32_t>>;
  struct Arrived {};

  struct Visitor : boost::default_dijkstra_visitor {
    Vertex goal;

    void examine_vertex(std::size_t vertex, const Graph& /*graph*/) const {
      if (vertex == goal) throw Arrived{};
    }
  };

  Graph graph_;
  std::vector<std::size_t> parents_;
  std::vector<std::uint64_t> costs_;
};

}  // namespace

Solver textbook_bfs(const WordGraph& graph) { return with_text(graph, TextbookSearch{graph}); }

Solver boost_bfs(const WordGraph& graph) {
  using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
  const auto list = std::make_shared<Graph>(graph.words.size());
  for (Vertex vertex = 0; vertex < graph.words.size(); ++vertex) {
    for (const Vertex neighbor : graph.neighbors[vertex]) {
      if (vertex < neighbor) add_edge(vertex, neighbor, *list);
    }
  }
  // The capture of `list` keeps it alive for the search.
  return with_text(graph,
                   [list, search = BoostSearch{*list}](Vertex from, Vertex to, Path& path) mutable {
                     search(from, to, path);
                   });
}

Solver bidirectional_bfs(const WordGraph& graph) {
  return with_text(graph, BidirectionalSearch{graph});
}

Solver next_hop_matrix(const WordGraph& graph) {
  const std::size_t size = graph.words.size();
  constexpr std::uint16_t none = UINT16_MAX;
  if (size > none) throw std::runtime_error{"The matrix is for up to 65,535 words."};
  const auto hops = std::make_shared<std::vector<std::uint16_t>>(size * size, none);
  Path queue;
  for (Vertex goal = 0; goal < size; ++goal) {
    std::uint16_t* const row = &(*hops)[goal * size];
    row[goal] = static_cast<std::uint16_t>(goal);
    queue.assign(1, goal);
    for (std::size_t head = 0; head < queue.size(); ++head) {
      for (const Vertex neighbor : graph.neighbors[queue[head]]) {
        if (row[neighbor] != none) continue;
        row[neighbor] = static_cast<std::uint16_t>(queue[head]);
        queue.push_back(neighbor);
      }
    }
  }
  return with_text(graph, [hops, size](Vertex from, Vertex to, Path& path) {
    const std::uint16_t* const row = &(*hops)[to * size];
    if (row[from] == none) return;
    for (; from != to; from = row[from]) path.push_back(from);
    path.push_back(to);
  });
}

std::uint32_t rank_of_next(const WordGraph& graph, Vertex /*from*/, Vertex to) {
  return graph.ranks[to];
}

/// For the moves `change` and `add-drop`, and for Latin-1, which covers the English lists.
std::uint32_t letter_distance(const WordGraph& graph, Vertex from, Vertex to) {
  const auto letter = [](const std::string& word, std::size_t at) {
    const int byte = static_cast<unsigned char>(word[at]);
    return letter_bytes(word, at) == 1 ? byte : (byte & 0x1F) << 6 | (word[at + 1] & 0x3F);
  };
  const std::string& a = graph.words[from];
  const std::string& b = graph.words[to];
  constexpr int add_or_drop = 26;
  int distance = 0;
  std::size_t i = 0, j = 0;
  for (; i < a.size() && j < b.size(); i += letter_bytes(a, i), j += letter_bytes(b, j)) {
    distance += std::abs(letter(a, i) - letter(b, j));
  }
  return i == a.size() && j == b.size() ? distance : add_or_drop;
}

Solver boost_dijkstra(const WordGraph& graph, Weight weight) {
  return with_text(graph, [search = std::make_shared<DijkstraSearch>(graph, weight)](
                              Vertex from, Vertex to, Path& path) { (*search)(from, to, path); });
}

}  // namespace ladder::bench
