#pragma once

// The solvers that a careful programmer would write without Ladder.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::bench {

using Vertex = std::uint32_t;
using Path = std::vector<Vertex>;

/// All that a peer is given: the words that the pairs come from, and their edges.
struct WordGraph {
  std::vector<std::string> words;
  std::vector<std::vector<Vertex>> neighbors;
  std::vector<std::uint32_t> ranks;
};

/// Reads lines of "from<TAB>to", and appends the rows of ladder-query's TSV.
using Solver = std::function<void(std::string_view pairs, std::string& rows)>;

// Each does its set-up here, outside the timing. `graph` must outlive the solver.

/// Tries every letter at every position, against a hash set. It has no use for the edges.
Solver textbook_bfs(const WordGraph& graph);

/// boost::breadth_first_search on an adjacency_list, stopped at the goal.
Solver boost_bfs(const WordGraph& graph);

/// A level at a time from the smaller side, with no allocation, and no clearing between pairs.
Solver bidirectional_bfs(const WordGraph& graph);

/// A matrix of 16-bit next hops, made by a BFS from every word, behind a standard hash map.
Solver next_hop_matrix(const WordGraph& graph);

/// What a step between two words costs.
using Weight = std::uint32_t (*)(const WordGraph& graph, Vertex from, Vertex to);
std::uint32_t rank_of_next(const WordGraph& graph, Vertex from, Vertex to);
std::uint32_t letter_distance(const WordGraph& graph, Vertex from, Vertex to);

/// boost::dijkstra_shortest_paths on an adjacency_list that holds the weights, stopped at the goal.
Solver boost_dijkstra(const WordGraph& graph, Weight weight);

}  // namespace ladder::bench
