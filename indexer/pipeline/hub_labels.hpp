#pragma once

// The two algorithms behind hub labels: choosing the hubs, and adding them to the labels. A pair of
// words is *covered* once a hub is on a shortest ladder between them.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include "common/format/label_layout.hpp"
#include "common/graph/graph.hpp"
#include "common/os/cancel.hpp"
#include "common/os/parallel.hpp"

namespace ladder::hub_labels {

inline constexpr std::uint32_t none = ~std::uint32_t{0};

/// One component. Its words are numbered from 0, so subtract `first` from each neighbor.
struct Component : Graph {
  WordId first;
};

struct TreeNode {
  WordId word;
  std::uint32_t parent;  ///< A position in the tree. The root is its own.
  std::uint32_t steps;
};

/// Shortest ladders from one word, the root, in breadth-first order.
using Tree = std::vector<TreeNode>;

/// Pruned landmark labeling (Akiba, Iwata and Yoshida): a new hub goes into the labels of just
/// those words whose pair with it was not covered yet. No two words may be layout::far apart.
class Labels {
 public:
  Labels(const Component& graph, unsigned threads)
      : graph_{graph}, threads_{threads}, scratches_(thread_count(threads)) {
    for (Row& row : rows_) row.fill(layout::far);
  }

  [[nodiscard]] std::uint32_t hubs() const { return hubs_; }
  [[nodiscard]] bool is_hub(WordId word) const { return numbers_[word] < hubs_; }
  [[nodiscard]] std::uint64_t entries() const { return entries_; }

  /// For each root, the words whose pair with it is not covered.
  std::vector<Tree> uncovered(std::span<const WordId> roots) {
    std::vector<Tree> trees(roots.size());
    parallel_for(roots.size(), {threads_}, [&](std::size_t job, unsigned worker) {
      trees[job] = search(roots[job], scratches_[worker]);
    });
    return trees;
  }

  /// Makes these words the next hubs. The searches of a batch run in parallel, and give the labels
  /// that they would one by one, since each prunes the words behind an earlier hub of its batch.
  void add_hubs(std::span<const WordId> words) {
    CancelPoller poller;
    while (!words.empty()) {
      const auto batch = words.first(std::min<std::size_t>(words.size(), 8 + hubs_ / 32));
      words = words.subspan(batch.size());
      for (std::uint32_t i = 0; i < batch.size(); ++i) numbers_[batch[i]] = hubs_ + i;
      for (const Tree& tree : uncovered(batch)) {
        for (const auto [word, parent, steps] : tree) {
          poller.add_work();
          if (hubs_ < layout::row_hubs) {
            rows_[word][hubs_] = static_cast<std::uint8_t>(steps);
          } else {
            labels_[word].push_back(layout::hub_entry(hubs_, steps));
            ++entries_;
          }
        }
        ++hubs_;
      }
    }
  }

  /// Appends a label as the file holds it.
  void append(WordId word, std::vector<std::uint32_t>& cells) const {
    const std::size_t start = cells.size();
    cells.resize(start + layout::hub_row_cells + labels_[word].size() + 1);
    std::memcpy(&cells[start], rows_[word].data(), layout::row_hubs);
    std::ranges::copy(labels_[word], &cells[start + layout::hub_row_cells]);
    cells.back() = layout::label_checksum(std::span{cells}.subspan(start));
  }

 private:
  struct alignas(64) Row : std::array<std::uint8_t, layout::row_hubs> {};

  /// One thread's buffers.
  struct alignas(64) Scratch {
    std::vector<std::uint8_t> spread;      // The root's steps to each hub, by number.
    std::vector<std::uint32_t> positions;  // In `reached`, where it has the word.
    Tree reached;
    std::vector<std::uint32_t> kept_at;  // For each of those, its position in the result, or none.
  };

  [[nodiscard]] Tree search(WordId root, Scratch& scratch) const {
    auto& [spread, positions, reached, kept_at] = scratch;
    spread.resize(graph_.size(), layout::far);
    positions.resize(graph_.size());
    for (const auto entry : labels_[root]) spread[layout::hub_of(entry)] = layout::steps_of(entry);
    const bool prunes = numbers_[root] >= layout::row_hubs;  // The first hubs are in every label.

    Tree tree;
    reached.assign(1, {root, 0, 0});
    kept_at.assign(1, 0);
    positions[root] = 0;
    CancelPoller poller;
    for (std::uint32_t next = 0; next < reached.size(); ++next) {
      if (next + 8 < reached.size()) {
        __builtin_prefetch(&rows_[reached[next + 8].word]);
        __builtin_prefetch(&labels_[reached[next + 8].word]);
        __builtin_prefetch(labels_[reached[next + 4].word].data());
      }
      const auto [word, parent, steps] = reached[next];
      poller.add_work(graph_.neighbors(word).size() + labels_[word].size() / 8);
      if (prunes && (is_hub(word) ||
                     layout::steps_through_rows(rows_[root].data(), rows_[word].data()) <= steps ||
                     layout::steps_through_entries(labels_[word], spread.data()) <= steps)) {
        continue;  // The pair is covered.
      }
      const bool is_behind = kept_at[next] == none || (prunes && numbers_[word] < numbers_[root]);
      if (!is_behind) {
        kept_at[next] = static_cast<std::uint32_t>(tree.size());
        tree.push_back({word, kept_at[parent], steps});
      }
      for (const WordId id : graph_.neighbors(word)) {
        const WordId neighbor = id - graph_.first;
        std::uint32_t& position = positions[neighbor];
        if (position >= reached.size() || reached[position].word != neighbor) {
          position = static_cast<std::uint32_t>(reached.size());
          reached.push_back({neighbor, next, steps + 1});
          kept_at.push_back(0);
        }
        if (is_behind && reached[position].steps > steps) kept_at[position] = none;
      }
    }
    for (const auto entry : labels_[root]) spread[layout::hub_of(entry)] = layout::far;
    return tree;
  }

  Component graph_;
  unsigned threads_;
  std::vector<Scratch> scratches_;
  std::vector<Row> rows_{graph_.size()};
  std::vector<std::vector<std::uint32_t>> labels_{graph_.size()};
  /// Of the hubs, and of the words that are being made hubs.
  std::vector<std::uint32_t> numbers_ = std::vector(graph_.size(), none);
  std::uint32_t hubs_ = 0;
  std::uint64_t entries_ = 0;
};

/// A sample of uncovered ladders. It chooses hubs greedily, by how many of the ladders pass through
/// them (Delling, Goldberg, Pajor and Werneck).
class Sample {
 public:
  Sample(std::uint32_t words, std::span<const Tree> trees)
      : first_nodes_(words, none), ladders_(words) {
    std::size_t total = 0;
    for (const Tree& tree : trees) total += tree.size();
    nodes_.reserve(total);
    for (std::uint32_t i = 0; i < trees.size(); ++i) add(trees[i], i % shares);
  }

  [[nodiscard]] std::size_t nodes() const { return nodes_.size(); }

  /// The best `count` of the `candidates`, best first. There must be that many.
  std::vector<WordId> take_best(std::span<const WordId> candidates, std::size_t count) {
    std::priority_queue<std::pair<std::uint64_t, WordId>> queue;  // Scores only fall.
    CancelPoller poller;
    for (const WordId word : candidates) {
      poller.add_work();
      queue.emplace(score(word), word);
    }
    std::vector<WordId> hubs;
    while (hubs.size() < count) {
      poller.add_work(16);
      const auto [old_score, word] = queue.top();
      queue.pop();
      if (score(word) < old_score) {
        queue.emplace(score(word), word);
        continue;
      }
      hubs.push_back(word);
      for (std::uint32_t node = first_nodes_[word]; node != none; node = nodes_[node].next) {
        poller.add_work(nodes_[node].ladders);
        cover(node);
      }
    }
    return hubs;
  }

  /// The entries that the roots' labels would gain if the words became hubs in the order of their
  /// scores now. A word would be in a root's label if it outscored every word on the path to it.
  [[nodiscard]] double entries_to_come() const {
    std::vector<std::uint64_t> scores(ladders_.size());
    for (WordId word = 0; word < scores.size(); ++word) scores[word] = score(word);
    std::vector<std::uint64_t> best(nodes_.size());
    std::uint64_t entries = 0;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      check_cancelled(i);
      const std::uint64_t before = nodes_[i].parent == none ? 0 : best[nodes_[i].parent];
      best[i] = std::max(before, scores[nodes_[i].word]);
      entries += best[i] > before ? 1 : 0;
    }
    return static_cast<double>(entries);
  }

 private:
  static constexpr std::size_t shares = 16;

  /// The trees lie side by side, each in depth-first order, so that a subtree is a range.
  struct Node {
    WordId word;
    std::uint32_t parent;
    std::uint32_t end;      // Of its subtree.
    std::uint32_t ladders;  // From the root, that pass or end here and are still uncovered.
    std::uint32_t next;     // The same word's node in another tree.
    std::uint32_t share;    // Which part of the sample its tree is in.
  };

  void add(const Tree& tree, std::uint32_t share) {
    check_cancelled();
    std::vector<std::uint32_t> sizes(tree.size(), 1);
    for (std::size_t i = tree.size(); i-- > 1;) sizes[tree[i].parent] += sizes[i];

    std::vector<std::uint32_t> places(tree.size());
    std::vector next_child(tree.size(), static_cast<std::uint32_t>(nodes_.size()));
    nodes_.resize(nodes_.size() + tree.size());
    for (std::size_t i = 0; i < tree.size(); ++i) {
      check_cancelled(i);
      const auto [word, parent, steps] = tree[i];
      const std::uint32_t place = places[i] = next_child[parent];
      const std::uint32_t end = next_child[parent] += sizes[i];
      const std::uint32_t next = std::exchange(first_nodes_[word], place);
      nodes_[place] = {word, i == 0 ? none : places[parent], end, sizes[i], next, share};
      next_child[i] = place + 1;
      ladders_[word][share] += sizes[i];
    }
  }

  /// A word near a root is on many of that tree's ladders, however unimportant it is in the graph.
  /// So its two highest counts, out of the sample's `shares` parts, only break ties.
  [[nodiscard]] std::uint64_t score(WordId word) const {
    std::uint64_t total = 0;
    std::uint32_t most = 0;
    std::uint32_t second = 0;
    for (const std::uint32_t ladders : ladders_[word]) {
      total += ladders;
      second = std::max(second, std::min(most, ladders));
      most = std::max(most, ladders);
    }
    return (total - most - second) << 8 | std::min<std::uint64_t>(total, 255);
  }

  /// Takes the ladders through a node out of the sample.
  void cover(std::uint32_t top) {
    const Node covered = nodes_[top];
    if (covered.ladders == 0) return;
    const auto lower = [&](Node& node, std::uint32_t ladders) {
      node.ladders -= ladders;
      ladders_[node.word][covered.share] -= ladders;
    };
    for (std::uint32_t above = covered.parent; above != none; above = nodes_[above].parent) {
      lower(nodes_[above], covered.ladders);
    }
    for (std::uint32_t below = top; below < covered.end;) {
      Node& node = nodes_[below];
      below = node.ladders == 0 ? node.end : below + 1;
      lower(node, node.ladders);
    }
  }

  std::vector<Node> nodes_;
  std::vector<std::uint32_t> first_nodes_;
  std::vector<std::array<std::uint32_t, shares>> ladders_;  // Through each word.
};

}  // namespace ladder::hub_labels
