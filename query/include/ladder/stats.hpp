#pragma once

// Statistics of a dictionary's graph. The results are plain values that own their words.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/work_options.hpp>

namespace ladder {

struct ConnectedWord {
  std::string word;
  std::uint32_t neighbors = 0;

  bool operator==(const ConnectedWord&) const = default;
};

/// All of these are exact, not sampled.
struct GraphStats {
  static constexpr std::size_t max_best_connected = 5;

  std::uint64_t words = 0;
  std::uint64_t edges = 0;
  std::uint64_t components = 0;  ///< An isolated word counts as one.
  std::uint64_t largest_component = 0;
  std::uint64_t isolated = 0;         ///< The words with no neighbor.
  std::uint64_t connected_pairs = 0;  ///< The unordered pairs of words that a ladder joins.
  /// The mean distance, in steps, over those pairs; nullopt if there are none.
  std::optional<double> mean_distance;
  /// The most steps in any shortest ladder; 0 with no edges.
  std::uint32_t diameter = 0;
  /// The alphabetically first shortest ladder of that many steps; empty with no edges.
  std::vector<std::string> diameter_ladder;
  /// The words with the most neighbors, most first, then alphabetically. None is isolated.
  std::vector<ConnectedWord> best_connected;

  bool operator==(const GraphStats&) const = default;
};

/// The statistics of the subgraph induced by the words of one length.
struct LengthStats {
  std::uint32_t letters = 0;
  GraphStats graph;

  bool operator==(const LengthStats&) const = default;
};

struct Stats {
  GraphStats whole;
  std::vector<LengthStats> by_length;  ///< One for each word length, shortest first.

  bool operator==(const Stats&) const = default;
};

/// Runs a BFS from every word, 512 at a time, so the time is quadratic in the size of the largest
/// component. Thread-safe. Throws what the progress callback throws, and Error (cancelled).
Stats compute_stats(const Index& index, const WorkOptions& work = {});

/// The articulation points, whose removal splits a component, alphabetically. Thread-safe.
std::vector<WordId> cut_words(const Index& index);

}  // namespace ladder
