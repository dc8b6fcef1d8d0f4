#include <algorithm>
#include <cstddef>
#include <numeric>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "common/os/cancel.hpp"
#include "indexer/pipeline/draft.hpp"
#include "indexer/pipeline/growing_labels.hpp"
#include "indexer/pipeline/hub_choice.hpp"

namespace ladder {
namespace {

/// A smaller component is searched in a few microseconds, and its table is small.
constexpr std::uint32_t least_labelled_words = 4096;

/// How many nodes a round's sample has, for each word of the component.
constexpr std::uint64_t sampled_nodes = 24;

/// The share of HubChoice::entries_to_come() that does come, since later rounds choose better.
constexpr double forecast_share = 0.6;

/// Forecasts are too high until so many hubs are chosen.
constexpr std::uint32_t settling_hubs = 16;

/// How many hubs there are after a round that begins with `hubs`.
std::uint32_t hubs_after(std::uint32_t hubs, std::uint32_t words) {
  return std::min(words, hubs + std::max(8U, hubs * 2 / 5));
}

/// A copy of one component, with its words numbered from 0.
struct OwnGraph {
  OwnGraph(Graph graph, WordId first, std::uint32_t size) {
    Pace pace;
    for (WordId word = first; word < first + size; ++word) {
      pace.spend(graph.neighbors(word).size());
      for (const WordId neighbor : graph.neighbors(word)) targets.push_back(neighbor - first);
      starts.push_back(static_cast<std::uint32_t>(targets.size()));
    }
  }

  [[nodiscard]] Graph view() const { return {starts, targets}; }

  std::vector<std::uint32_t> starts{0};
  std::vector<WordId> targets;
};

/// What one BFS found.
struct Levels {
  std::vector<std::uint64_t> edges;  // That leave the words at each depth.
  std::vector<std::uint32_t> steps;  // To each of the sampled words.
};

Levels levels_from(Graph graph, WordId root, std::span<const WordId> sample) {
  constexpr std::uint32_t unreached = ~std::uint32_t{0};
  std::vector<std::uint32_t> steps(graph.size(), unreached);
  std::vector<WordId> queue{root};
  steps[root] = 0;
  Levels levels;
  Pace pace;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const WordId word = queue[next];
    pace.spend(graph.neighbors(word).size());
    levels.edges.resize(steps[word] + 1);
    levels.edges.back() += graph.neighbors(word).size();
    for (const WordId neighbor : graph.neighbors(word)) {
      if (steps[neighbor] != unreached) continue;
      steps[neighbor] = steps[word] + 1;
      queue.push_back(neighbor);
    }
  }
  for (const WordId word : sample) levels.steps.push_back(steps[word]);
  return levels;
}

/// The most entries that a label may have, on average, for labels to give a ladder much sooner than
/// a bidirectional BFS does. It is 0 or less if they cannot. `graph` is connected.
double paying_entries(Graph graph, bool force) {
  std::mt19937_64 random;  // NOLINT(cert-msc*): the same words every time.
  std::vector<WordId> sample(16);
  for (WordId& word : sample) word = static_cast<WordId>(random() % graph.size());

  // The steps between two sampled words, and the edges that a search tries, summed over the pairs.
  double steps = 0;
  double edges = 0;
  std::size_t radius = SIZE_MAX;
  std::vector<Levels> searches;
  for (const WordId word : sample) {
    const Levels own = levels_from(graph, word, sample);
    radius = std::min(radius, own.edges.size() - 1);
    for (std::size_t other = 0; other < searches.size(); ++other) {
      const std::vector<std::uint64_t>& theirs = searches[other].edges;
      steps += own.steps[other];
      for (std::size_t a = 0, b = 0; a + b < own.steps[other];) {
        edges += static_cast<double>(own.edges[a] < theirs[b] ? own.edges[a++] : theirs[b++]);
      }
    }
    searches.push_back(own);
  }
  if (2 * radius >= layout::far || graph.size() > layout::most_hubs) return 0;
  if (force) return graph.size();

  double degree = 0;  // Of the word at the end of an edge, on average.
  for (WordId word = 0; word < graph.size(); ++word) {
    const auto neighbors = static_cast<double>(graph.neighbors(word).size());
    degree += neighbors * neighbors;
  }
  degree /= static_cast<double>(graph.targets.size());

  // A model in nanoseconds, fitted to Polish and to English with and without other moves.
  constexpr double an_edge = 2.25;
  constexpr double a_label = 40;
  constexpr double an_entry = 0.4;
  constexpr double least_gain = 1.5;
  const auto pairs = static_cast<double>(sample.size() * (sample.size() - 1)) / 2;
  const double labels_read = std::max(steps / pairs, 1.0) * (1 + degree / 3.5);
  return (an_edge * (edges / pairs) / least_gain / labels_read - a_label) / an_entry;
}

/// Draws the roots of each round's sample from the words that are not hubs yet.
class Sampler {
 public:
  explicit Sampler(GrowingLabels& labels) : labels_{labels}, roots_(labels.size()) {
    std::iota(roots_.begin(), roots_.end(), 0);
  }

  std::vector<LadderTree> draw() {
    std::erase_if(roots_, [this](WordId word) { return labels_.is_hub(word); });
    const auto count = static_cast<std::size_t>(std::min<std::uint64_t>(wanted_, roots_.size()));
    for (std::size_t i = 0; i < count; ++i) {
      std::swap(roots_[i], roots_[i + static_cast<std::size_t>(random_() % (roots_.size() - i))]);
    }
    std::vector<LadderTree> trees = labels_.uncovered({roots_.data(), count});
    std::uint64_t nodes = 0;
    for (const LadderTree& tree : trees) nodes += tree.nodes.size();
    // Trees shrink as hubs are added, so the next round can afford more of them.
    wanted_ = std::min<std::uint64_t>(sampled_nodes * labels_.size() * count / nodes,
                                      16 + labels_.size() / 4);
    return trees;
  }

 private:
  GrowingLabels& labels_;
  std::vector<WordId> roots_;
  std::uint64_t wanted_ = sampled_nodes;
  std::mt19937_64 random_;  // NOLINT(cert-msc*): the same words give the same bytes.
};

/// Labels one component after another, and adds the outcome of each to the summary.
class Labeller {
 public:
  explicit Labeller(Draft& draft)
      : graph_{draft.graph()}, options_{draft.options}, summary_{draft.summary.labels} {}

  std::vector<std::uint32_t> starts, cells;  ///< The "lstarts" and "labels" sections.

  void consider(WordId first, std::uint32_t size) {
    const OwnGraph own{graph_, first, size};
    const double paying = paying_entries(own.view(), options_.force_labels);
    if (paying <= 0) {
      summary_.unsuited_words += options_.max_label_bytes > 0 ? size : 0;
    } else if (options_.max_label_bytes > 0) {
      grow(own.view(), first, paying);
    } else if (paying * paying >= 4.0 * size) {  // Labels grow about as the root of the words.
      summary_.promising_words += size;
    }
  }

 private:
  /// Gives up at the first round whose forecast is too large.
  void grow(Graph graph, WordId first, double paying) {
    const std::uint32_t size = graph.size();
    GrowingLabels labels{graph, options_.threads};
    Sampler sampler{labels};
    std::uint64_t rounds = 0;
    for (std::uint32_t hubs = 0; hubs < size; hubs = hubs_after(hubs, size)) ++rounds;

    for (std::uint64_t round = 0; round < rounds; ++round) {
      HubChoice choice{labels, sampler.draw()};
      if (labels.hubs() >= settling_hubs) {
        const double to_come = choice.entries_to_come() * (size - labels.hubs());
        const auto entries =
            labels.entries() + static_cast<std::uint64_t>(forecast_share * to_come);
        // A larger budget is suggested only with a margin, since forecasts tend to rise.
        const double margin = may_fit(first, size, entries, labels.entries()) ? 1 : 1.5;
        if (margin * static_cast<double>(entries) > paying * size) {
          summary_.unsuited_words += size;
          return;
        }
        if (!admit(first, size, entries, labels.entries())) return;
      }
      labels.add_hubs(choice.take(hubs_after(labels.hubs(), size) - labels.hubs()));
      if (options_.progress) options_.progress("Building hub labels", round + 1, rounds);
    }
    if (admit(first, size, labels.entries(), labels.entries())) keep(labels, first);
  }

  /// What the sections would take with this component's labels.
  [[nodiscard]] std::uint64_t bytes_with(WordId first, std::uint64_t size,
                                         std::uint64_t entries) const {
    return 4 * (first + size + 1 + cells.size() + size * (layout::hub_row_cells + 1) + entries);
  }

  /// Whether labels with so many entries may fit. A third of what is only forecast is not counted.
  [[nodiscard]] bool may_fit(WordId first, std::uint32_t size, std::uint64_t forecast,
                             std::uint64_t certain) const {
    constexpr std::uint64_t most_bytes = std::uint64_t{4} << 32;  // Cells have 32-bit offsets.
    const std::uint64_t least = forecast - (forecast - certain) / 3;
    return bytes_with(first, size, least) <= std::min(options_.max_label_bytes, most_bytes);
  }

  /// The same, recording the budget that they need if they may not.
  bool admit(WordId first, std::uint32_t size, std::uint64_t forecast, std::uint64_t certain) {
    if (may_fit(first, size, forecast, certain)) return true;
    summary_.unfit_words += size;
    summary_.wanted_bytes += bytes_with(first, size, forecast + forecast / 4) - summary_.bytes;
    return false;
  }

  void keep(const GrowingLabels& labels, WordId first) {
    const std::uint64_t bytes = bytes_with(first, labels.size(), labels.entries());
    cells.reserve(static_cast<std::size_t>(bytes / 4));
    starts.resize(first + 1, static_cast<std::uint32_t>(cells.size()));
    for (WordId word = 0; word < labels.size(); ++word) {
      check_cancelled(word);
      labels.append(word, cells);
      starts.push_back(static_cast<std::uint32_t>(cells.size()));
    }
    summary_.wanted_bytes += bytes - std::exchange(summary_.bytes, bytes);
    summary_.words += labels.size();
  }

  Graph graph_;
  const BuildOptions& options_;
  LabelSummary& summary_;
};

}  // namespace

void add_labels(Draft& draft) {
  const BuildOptions& options = draft.options;
  // Whoever wants neither tables nor labels wants a small index, and no advice.
  if (options.max_label_bytes == 0 && options.max_table_bytes == 0) return;
  Labeller labeller{draft};
  WordId first = 0;
  for (const layout::Run& run : draft.contents.runs.items) {
    if (run.component_size < (options.force_labels ? 2 : least_labelled_words)) break;
    for (std::uint32_t i = 0; i < run.components; ++i, first += run.component_size) {
      if (run.has_tables == 0) labeller.consider(first, run.component_size);
    }
  }
  draft.contents.label_starts.items = draft.keep(std::move(labeller.starts));
  draft.contents.labels.items = draft.keep(std::move(labeller.cells));
}

}  // namespace ladder
