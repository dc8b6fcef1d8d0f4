#include "indexer/pipeline/search_survey.hpp"

#include <algorithm>
#include <cstddef>
#include <random>
#include <vector>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

constexpr std::size_t surveyed_words = 16;

/// What one search found.
struct Outlook {
  std::vector<std::uint64_t> edges;  // That leave the words at each depth.
  std::vector<std::uint32_t> steps;  // To each of the surveyed words.
};

Outlook look_from(Graph graph, WordId root, std::span<const WordId> surveyed) {
  constexpr std::uint32_t unreached = ~std::uint32_t{0};
  std::vector<std::uint32_t> steps(graph.size(), unreached);
  std::vector<WordId> queue{root};
  steps[root] = 0;
  Outlook outlook;
  Pace pace;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const WordId word = queue[next];
    pace.spend(graph.neighbors(word).size());
    outlook.edges.resize(steps[word] + 1);
    outlook.edges.back() += graph.neighbors(word).size();
    for (const WordId neighbor : graph.neighbors(word)) {
      if (steps[neighbor] != unreached) continue;
      steps[neighbor] = steps[word] + 1;
      queue.push_back(neighbor);
    }
  }
  for (const WordId word : surveyed) outlook.steps.push_back(steps[word]);
  return outlook;
}

}  // namespace

SearchSurvey::SearchSurvey(Graph graph) {
  std::mt19937_64 random;  // NOLINT(cert-msc*): the same words every time.
  std::vector<WordId> surveyed(surveyed_words);
  for (WordId& word : surveyed) word = static_cast<WordId>(random() % graph.size());

  std::vector<Outlook> outlooks;
  std::uint64_t all_steps = 0;
  std::uint64_t all_edges = 0;
  for (const WordId word : surveyed) {
    const Outlook own = look_from(graph, word, surveyed);
    radius = std::min(radius, static_cast<std::uint32_t>(own.edges.size() - 1));
    for (std::size_t other = 0; other < outlooks.size(); ++other) {
      const std::vector<std::uint64_t>& theirs = outlooks[other].edges;
      all_steps += own.steps[other];
      for (std::size_t a = 0, b = 0; a + b < own.steps[other];) {
        all_edges += own.edges[a] < theirs[b] ? own.edges[a++] : theirs[b++];
      }
    }
    outlooks.push_back(own);
  }
  constexpr std::size_t pairs = surveyed_words * (surveyed_words - 1) / 2;
  steps = static_cast<double>(all_steps) / pairs;
  edges_tried = static_cast<double>(all_edges) / pairs;

  std::uint64_t squares = 0;
  for (WordId word = 0; word < graph.size(); ++word) {
    squares += std::uint64_t{graph.neighbors(word).size()} * graph.neighbors(word).size();
  }
  degree = static_cast<double>(squares) / static_cast<double>(graph.targets.size());
}

/// A model in nanoseconds, fitted to Polish and to English with and without other moves.
double SearchSurvey::paying_entries() const {
  constexpr double an_edge = 2.25;
  constexpr double a_label = 40;
  constexpr double an_entry = 0.4;
  constexpr double least_gain = 1.5;
  const double labels_read = std::max(steps, 1.0) * (1 + degree / 3.5);
  return (an_edge * edges_tried / least_gain / labels_read - a_label) / an_entry;
}

}  // namespace ladder
