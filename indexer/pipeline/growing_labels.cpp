#include "indexer/pipeline/growing_labels.hpp"

#include <algorithm>
#include <cstring>

#include "common/os/cancel.hpp"
#include "common/os/parallel.hpp"

namespace ladder {
namespace {

constexpr std::uint32_t no_number = ~std::uint32_t{0};
constexpr std::uint32_t left_out = ~std::uint32_t{0};

}  // namespace

GrowingLabels::GrowingLabels(Graph graph, unsigned threads)
    : graph_{graph},
      threads_{threads},
      rows_(size()),
      labels_(size()),
      numbers_(size(), no_number),
      scratches_(thread_count(threads)) {
  for (Row& row : rows_) row.steps.fill(layout::far);
}

std::vector<LadderTree> GrowingLabels::uncovered(std::span<const WordId> roots) {
  std::vector<LadderTree> trees(roots.size());
  parallel_for(roots.size(), {threads_}, [&](std::size_t job, unsigned worker) {
    trees[job] = search(roots[job], scratches_[worker]);
  });
  return trees;
}

/// Hubs go in batches, whose searches run side by side. That gives the labels that they would one
/// by one, since a search leaves out what lies behind an earlier hub of its batch.
void GrowingLabels::add_hubs(std::span<const WordId> words) {
  Pace pace;
  while (!words.empty()) {
    const auto batch = words.first(std::min<std::size_t>(words.size(), 8 + hubs_ / 32));
    words = words.subspan(batch.size());
    for (std::uint32_t i = 0; i < batch.size(); ++i) numbers_[batch[i]] = hubs_ + i;
    for (const LadderTree& tree : uncovered(batch)) {
      for (const LadderTree::Node& node : tree.nodes) {
        pace.spend();
        if (hubs_ < layout::row_hubs) {
          rows_[node.word].steps[hubs_] = static_cast<std::uint8_t>(node.steps);
        } else {
          labels_[node.word].push_back(layout::hub_entry(hubs_, node.steps));
          ++entries_;
        }
      }
      ++hubs_;
    }
  }
}

void GrowingLabels::append(WordId word, std::vector<std::uint32_t>& cells) const {
  const std::size_t start = cells.size();
  cells.resize(start + layout::hub_row_cells);
  std::memcpy(&cells[start], rows_[word].steps.data(), layout::row_hubs);
  cells.insert(cells.end(), labels_[word].begin(), labels_[word].end());
  cells.push_back(0);
  cells.back() = layout::label_checksum(std::span{cells}.subspan(start));
}

bool GrowingLabels::covers(WordId root, const LadderTree::Node& node,
                           const Scratch& scratch) const {
  return is_hub(node.word) ||
         layout::steps_through_rows(rows_[root].steps.data(), rows_[node.word].steps.data()) <=
             node.steps ||
         layout::steps_through_entries(labels_[node.word], scratch.spread.data()) <= node.steps;
}

LadderTree GrowingLabels::search(WordId root, Scratch& scratch) const {
  auto& [spread, positions, reached, kept_at] = scratch;
  spread.resize(size(), layout::far);
  positions.resize(size());
  for (const auto entry : labels_[root]) spread[layout::hub_of(entry)] = layout::steps_of(entry);
  const bool prunes = numbers_[root] >= layout::row_hubs;  // A row leaves nothing out.

  LadderTree tree;
  reached.assign(1, {root, 0, 0});
  kept_at.assign(1, 0);
  positions[root] = 0;
  Pace pace;
  for (std::uint32_t next = 0; next < reached.size(); ++next) {
    if (next + 8 < reached.size()) {
      __builtin_prefetch(&rows_[reached[next + 8].word]);
      __builtin_prefetch(&labels_[reached[next + 8].word]);
      __builtin_prefetch(labels_[reached[next + 4].word].data());
    }
    const LadderTree::Node node = reached[next];
    pace.spend(graph_.neighbors(node.word).size() + labels_[node.word].size() / 8);
    if (prunes && covers(root, node, scratch)) continue;

    const bool is_behind =
        kept_at[next] == left_out || (prunes && numbers_[node.word] < numbers_[root]);
    if (!is_behind) {
      kept_at[next] = static_cast<std::uint32_t>(tree.nodes.size());
      tree.nodes.push_back({node.word, kept_at[node.parent], node.steps});
    }
    for (const WordId neighbor : graph_.neighbors(node.word)) {
      std::uint32_t& position = positions[neighbor];
      if (position >= reached.size() || reached[position].word != neighbor) {
        position = static_cast<std::uint32_t>(reached.size());
        reached.push_back({neighbor, next, node.steps + 1});
        kept_at.push_back(0);
      }
      if (is_behind && reached[position].steps > node.steps) kept_at[position] = left_out;
    }
  }
  for (const auto entry : labels_[root]) spread[layout::hub_of(entry)] = layout::far;
  return tree;
}

}  // namespace ladder
