#include "common/graph/star_graph.hpp"

#include <cstddef>
#include <utility>
#include <vector>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

constexpr std::size_t dense_degree = 24;
constexpr std::size_t min_star_size = 6;

/// Greedily picks cliques from the edges that no clique covers yet.
class CliqueCover {
 public:
  CliqueCover(Graph graph, WordId first, std::uint32_t size)
      : graph_{graph},
        first_{first},
        taken_(graph.starts[first + size] - graph.starts[first]),
        marks_(size) {}

  /// Calls visit(neighbor, edge) for the edges of `word` that no clique covers yet.
  void for_each_free(WordId word, auto visit) {
    poller_.add_work(graph_.neighbors(word).size());
    for (std::uint32_t edge = graph_.starts[word]; edge < graph_.starts[word + 1]; ++edge) {
      const std::uint32_t own = edge - graph_.starts[first_];
      if (!taken_[own]) visit(graph_.targets[edge], own);
    }
  }

  /// Takes a large clique whose first two words are these, or returns an empty list.
  std::vector<WordId> take(WordId word, WordId second) {
    std::vector<WordId> clique{word};
    ++mark_;  // A word has the current mark if it could join the clique.
    for_each_free(word, [&](WordId other, std::uint32_t) { marks_[other - first_] = mark_; });
    for (const WordId member : graph_.neighbors(word)) {
      if (member < second || marks_[member - first_] != mark_) continue;
      clique.push_back(member);
      for_each_free(member, [&](WordId other, std::uint32_t) {
        marks_[other - first_] += marks_[other - first_] == mark_ ? 1 : 0;
      });
      ++mark_;
    }
    if (clique.size() < min_star_size) return {};

    ++mark_;
    for (const WordId member : clique) marks_[member - first_] = mark_;
    for (const WordId member : clique) {
      for_each_free(member, [&](WordId other, std::uint32_t edge) {
        if (marks_[other - first_] == mark_) taken_[edge] = true;
      });
    }
    return clique;
  }

 private:
  Graph graph_;
  WordId first_;
  std::vector<bool> taken_;
  std::vector<std::uint64_t> marks_;
  std::uint64_t mark_ = 0;
  CancelPoller poller_;
};

}  // namespace

StarGraph StarGraph::with_stars(Graph graph, WordId first, std::uint32_t size) {
  StarGraph result{graph, first, size};
  if (graph.starts[first + size] - graph.starts[first] < dense_degree * size) return result;

  CliqueCover cover{graph, first, size};
  std::vector<std::vector<WordId>> links(size);
  for (WordId word = first; word < first + size; ++word) {
    cover.for_each_free(word, [&](WordId neighbor, std::uint32_t) {
      std::vector<WordId> clique;
      if (neighbor > word) clique = cover.take(word, neighbor);
      if (clique.empty()) return links[word - first].push_back(neighbor);
      const WordId center = first + static_cast<WordId>(links.size());
      for (const WordId member : clique) links[member - first].push_back(center);
      links.push_back(std::move(clique));
    });
  }

  const auto storage = std::make_shared<std::pair<std::vector<WordId>, std::vector<WordId>>>();
  auto& [starts, targets] = *storage;
  starts.push_back(0);
  for (const std::vector<WordId>& some : links) {
    check_cancelled(starts.size());
    targets.insert(targets.end(), some.begin(), some.end());
    starts.push_back(static_cast<std::uint32_t>(targets.size()));
  }
  result.storage_ = storage;
  result.links_ = {starts, targets};
  return result;
}

}  // namespace ladder
