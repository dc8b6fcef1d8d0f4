// Which components get hub labels: those where labels beat a search, and fit the budget.

#include <algorithm>
#include <array>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

#include "indexer/pipeline/draft.hpp"
#include "indexer/pipeline/hub_labels.hpp"

namespace ladder::hub_labels {
namespace {

/// A smaller component is searched in a few microseconds, and its table is small.
constexpr std::uint32_t least_words = 4096;

/// How many nodes a round's sample has, for each word of the component.
constexpr std::uint64_t sampled_nodes = 24;

/// Sample::entries_to_come() overestimates, as later rounds choose better. This corrects it.
constexpr double forecast_share = 0.6;

/// Forecasts are too high until this many hubs are chosen.
constexpr std::uint32_t settling_hubs = 16;

/// A BFS. Sets the `steps` to each word, and returns how many edges leave each depth.
std::vector<double> edges_by_depth(const Component& graph, WordId root,
                                   std::vector<std::uint32_t>& steps) {
  steps.assign(graph.size(), none);
  steps[root] = 0;
  std::vector<WordId> queue{root};
  std::vector<double> edges;
  CancelPoller poller;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const WordId word = queue[next];
    poller.add_work(graph.neighbors(word).size());
    edges.resize(steps[word] + 1);
    edges.back() += static_cast<double>(graph.neighbors(word).size());
    for (const WordId id : graph.neighbors(word)) {
      if (steps[id - graph.first] != none) continue;
      steps[queue.emplace_back(id - graph.first)] = steps[word] + 1;
    }
  }
  return edges;
}

/// The most entries that a label may have, on average, for labels to give a ladder much faster than
/// a bidirectional BFS does. It is 0 or less if they cannot.
double entry_limit(const Component& graph, bool force) {
  std::mt19937_64 random;  // NOLINT(cert-msc*): the same words every time.
  std::array<WordId, 16> words{};
  std::array<std::vector<double>, words.size()> levels;
  std::vector<std::uint32_t> steps_to;
  std::size_t radius = SIZE_MAX;
  // The steps between two sampled words, and the edges that a search tries, summed over the pairs.
  double steps = 0;
  double edges = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    words[i] = static_cast<WordId>(random() % graph.size());
    levels[i] = edges_by_depth(graph, words[i], steps_to);
    radius = std::min(radius, levels[i].size() - 1);
    for (std::size_t j = 0; j < i; ++j) {
      steps += steps_to[words[j]];
      for (std::size_t a = 0, b = 0; a + b < steps_to[words[j]];) {
        edges += levels[i][a] < levels[j][b] ? levels[i][a++] : levels[j][b++];
      }
    }
  }
  if (2 * radius >= layout::far || graph.size() > layout::most_hubs) return 0;
  if (force) return graph.size();

  double degree = 0;  // Of the word at the end of an edge, on average.
  for (WordId word = 0; word < graph.size(); ++word) {
    const auto neighbors = static_cast<double>(graph.neighbors(word).size());
    degree += neighbors * neighbors;
  }
  degree /= graph.starts.back() - graph.starts.front();

  // A model in nanoseconds, fitted to Polish and to English with and without other moves.
  constexpr double an_edge = 2.25;
  constexpr double a_label = 40;
  constexpr double an_entry = 0.4;
  constexpr double least_gain = 1.5;
  const auto pairs = static_cast<double>(words.size() * (words.size() - 1)) / 2;
  const double labels_read = std::max(steps / pairs, 1.0) * (1 + degree / 3.5);
  return (an_edge * (edges / pairs) / least_gain / labels_read - a_label) / an_entry;
}

/// Adds a component's labels to the "lstarts" and "labels" sections, or gives up at the first round
/// whose forecast is too large. The summary says which.
void label(Draft& draft, const Component& graph, double most_entries,
           std::vector<std::uint32_t>& starts, std::vector<std::uint32_t>& cells) {
  const std::uint64_t size = graph.size();
  LabelSummary& summary = draft.summary.labels;
  Labels labels{graph, draft.options.threads};
  const auto bytes_with = [&](std::uint64_t entries) {
    return 4 * (graph.first + 1 + cells.size() + size * (layout::hub_row_cells + 2) + entries);
  };
  // Returns whether to abandon these labels, and records the reason in the summary.
  const auto gives_up = [&](std::uint64_t to_come) {
    const std::uint64_t entries = labels.entries() + to_come;
    // Cells have 32-bit offsets. The forecast part is discounted by a third.
    const auto budget = std::min(draft.options.max_label_bytes, std::uint64_t{4} << 32);
    const bool fits = bytes_with(entries - to_come / 3) <= budget;
    // A larger budget is suggested only with a margin, since forecasts tend to rise.
    if (labels.hubs() < size &&
        (fits ? 1 : 1.5) * static_cast<double>(entries) > most_entries * graph.size()) {
      summary.unsuited_words += size;
      return true;
    }
    summary.unfit_words += fits ? 0 : size;
    summary.wanted_bytes += fits ? 0 : bytes_with(entries + entries / 4) - summary.bytes;
    return !fits;
  };

  std::vector<std::uint64_t> rounds;  // The number of hubs after each round.
  for (std::uint64_t hubs = 0; hubs < size; rounds.push_back(hubs)) {
    hubs = std::min(size, hubs + std::max<std::uint64_t>(8, hubs * 2 / 5));
  }
  std::vector<WordId> others(graph.size());  // The words that are not hubs. Roots come first.
  std::iota(others.begin(), others.end(), 0);
  std::mt19937_64 random;  // NOLINT(cert-msc*): the same words give the same bytes.
  std::uint64_t roots = sampled_nodes;
  for (std::size_t round = 0; round < rounds.size(); ++round) {
    roots = std::min<std::uint64_t>(roots, others.size());
    for (std::size_t i = 0; i < roots; ++i) {
      std::swap(others[i], others[i + random() % (others.size() - i)]);
    }
    Sample sample{graph.size(), labels.uncovered(std::span{others}.first(roots))};
    if (labels.hubs() >= settling_hubs) {
      const double to_come = sample.entries_to_come() / static_cast<double>(roots) *
                             static_cast<double>(others.size());
      if (gives_up(static_cast<std::uint64_t>(forecast_share * to_come))) return;
    }
    labels.add_hubs(sample.take_best(others, rounds[round] - labels.hubs()));
    std::erase_if(others, [&](WordId word) { return labels.is_hub(word); });
    // Trees shrink as hubs are added, so the next round can afford more of them.
    roots = std::min(sampled_nodes * size * roots / sample.nodes(), 16 + size / 4);
    if (const auto& report = draft.options.progress) {
      report("Building hub labels", round + 1, rounds.size());
    }
  }
  if (gives_up(0)) return;

  const std::uint64_t bytes = bytes_with(labels.entries());
  cells.reserve(static_cast<std::size_t>(bytes / 4));
  starts.resize(graph.first + 1, static_cast<std::uint32_t>(cells.size()));
  for (WordId word = 0; word < size; ++word) {
    check_cancelled(word);
    labels.append(word, cells);
    starts.push_back(static_cast<std::uint32_t>(cells.size()));
  }
  summary.wanted_bytes += bytes - std::exchange(summary.bytes, bytes);
  summary.words += size;
}

}  // namespace
}  // namespace ladder::hub_labels

void ladder::add_labels(Draft& draft) {
  using namespace hub_labels;
  const bool has_budget = draft.options.max_label_bytes > 0;
  // With neither tables nor labels, the user wants a small index, so suggest nothing.
  if (!has_budget && draft.options.max_table_bytes == 0) return;
  const Graph whole = draft.graph();
  std::vector<std::uint32_t> starts, cells;
  WordId first = 0;
  for (const auto [size, components, has_tables] : draft.contents.runs.items) {
    if (size < (draft.options.force_labels ? 2 : least_words)) break;
    for (std::uint32_t i = 0; i < components; ++i, first += size) {
      if (has_tables != 0) continue;
      const Component graph{{whole.starts.subspan(first, size + 1), whole.targets}, first};
      const double limit = entry_limit(graph, draft.options.force_labels);
      if (limit <= 0) {
        draft.summary.labels.unsuited_words += has_budget ? size : 0;
      } else if (has_budget) {
        label(draft, graph, limit, starts, cells);
      } else if (limit * limit >= 4.0 * size) {
        // Labels grow about as the square root of the size.
        draft.summary.labels.promising_words += size;
      }
    }
  }
  draft.contents.label_starts.items = draft.keep(std::move(starts));
  draft.contents.labels.items = draft.keep(std::move(cells));
}
