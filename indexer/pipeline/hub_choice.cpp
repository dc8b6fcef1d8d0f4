#include "indexer/pipeline/hub_choice.hpp"

#include <algorithm>
#include <queue>
#include <utility>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

constexpr std::uint32_t no_node = ~std::uint32_t{0};

}  // namespace

HubChoice::HubChoice(const GrowingLabels& labels, std::span<const LadderTree> sample)
    : labels_{labels},
      trees_{sample.size()},
      first_nodes_(labels.size(), no_node),
      ladders_(labels.size()) {
  std::size_t nodes = 0;
  for (const LadderTree& tree : sample) nodes += tree.nodes.size();
  nodes_.reserve(nodes);
  for (std::uint32_t i = 0; i < sample.size(); ++i) plant(sample[i], i % shares);
}

void HubChoice::plant(const LadderTree& tree, std::uint32_t share) {
  check_cancelled();
  const auto count = static_cast<std::uint32_t>(tree.nodes.size());
  std::vector<std::uint32_t> sizes(count, 1);
  for (std::uint32_t i = count; i-- > 1;) sizes[tree.nodes[i].parent] += sizes[i];

  const auto root = static_cast<std::uint32_t>(nodes_.size());
  nodes_.resize(root + count);
  std::vector<std::uint32_t> places(count, root);
  std::vector<std::uint32_t> next_child(count, root);
  for (std::uint32_t i = 0; i < count; ++i) {
    check_cancelled(i);
    const auto [word, parent, steps] = tree.nodes[i];
    const std::uint32_t place = places[i] = next_child[parent];
    next_child[parent] += sizes[i];
    next_child[i] = place + 1;
    nodes_[place] = {word,     i == 0 ? no_node : places[parent],        place + sizes[i],
                     sizes[i], std::exchange(first_nodes_[word], place), share};
    ladders_[word][share] += sizes[i];
  }
}

/// A word near a root is on many of that tree's ladders, however little it matters to the graph.
/// So the two shares that favor it most only break ties.
std::uint64_t HubChoice::score(WordId word) const {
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
void HubChoice::cover(std::uint32_t top) {
  const Node covered = nodes_[top];
  if (covered.ladders == 0) return;
  const auto lower = [&](Node& node, std::uint32_t ladders) {
    node.ladders -= ladders;
    ladders_[node.word][covered.share] -= ladders;
  };
  for (std::uint32_t above = covered.parent; above != no_node; above = nodes_[above].parent) {
    lower(nodes_[above], covered.ladders);
  }
  for (std::uint32_t below = top; below < covered.end;) {
    Node& node = nodes_[below];
    below = node.ladders == 0 ? node.end : below + 1;
    lower(node, node.ladders);
  }
}

std::vector<WordId> HubChoice::take(std::size_t count) {
  std::priority_queue<std::pair<std::uint64_t, WordId>> queue;  // Scores only fall.
  Pace pace;
  for (WordId word = 0; word < labels_.size(); ++word) {
    pace.spend();
    if (!labels_.is_hub(word)) queue.emplace(score(word), word);
  }
  std::vector<WordId> hubs;
  while (hubs.size() < count) {
    pace.spend(16);
    const auto [had, word] = queue.top();
    queue.pop();
    if (score(word) < had) {
      queue.emplace(score(word), word);
      continue;
    }
    hubs.push_back(word);
    for (std::uint32_t node = first_nodes_[word]; node != no_node; node = nodes_[node].next) {
      pace.spend(nodes_[node].ladders);
      cover(node);
    }
  }
  return hubs;
}

/// A word would be in a root's label if it beat all the words on the way to it.
double HubChoice::entries_to_come() const {
  std::vector<std::uint64_t> scores(labels_.size());
  for (WordId word = 0; word < scores.size(); ++word) scores[word] = score(word);
  std::vector<std::uint64_t> best(nodes_.size());
  std::uint64_t entries = 0;
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    check_cancelled(i);
    const std::uint64_t before = nodes_[i].parent == no_node ? 0 : best[nodes_[i].parent];
    best[i] = std::max(before, scores[nodes_[i].word]);
    entries += best[i] > before ? 1 : 0;
  }
  return static_cast<double>(entries) / static_cast<double>(trees_);
}

}  // namespace ladder
