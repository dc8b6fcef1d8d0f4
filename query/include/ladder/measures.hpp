#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/work_options.hpp>

namespace ladder {

/// The figures of one word, all exact. A word that is not in the dictionary is measured as if it
/// alone had been added, as the rarest word. A plain value.
struct Measures {
  std::string word;  ///< Normalized.
  bool in_dictionary = false;
  std::uint32_t letters = 0;
  std::optional<std::uint32_t> rank;  ///< As Index gives it, like the next one.
  std::optional<double> frequency;

  // These do not depend on the index's moves.

  /// Coltheart's N: the dictionary words that differ from it by changing one letter.
  std::uint32_t neighbors = 0;
  /// How many of those have a better rank; nothing if the index has no ranks.
  std::optional<std::uint32_t> commoner_neighbors;
  /// The mean frequency of the neighbors that have one; nothing if none has.
  std::optional<double> neighbor_frequency;
  /// The same, for the commoner neighbors.
  std::optional<double> commoner_frequency;
  /// The mean Levenshtein distance, in letters, to the 20 nearest other words of the dictionary,
  /// or to all of them if there are fewer; nothing if there are none. Homophones of the word
  /// are left out.
  std::optional<double> old20;

  // These describe the index's graph, under all of its moves.

  /// The words one step away.
  std::uint32_t degree = 0;
  /// The share of the pairs of those words that are one step apart; 0 with fewer than two.
  double clustering = 0;
  /// The words that it reaches, itself included.
  std::uint32_t component_size = 1;
  /// The steps to the farthest of them.
  std::uint32_t eccentricity = 0;
  /// The mean steps to the others; nothing if it is isolated.
  std::optional<double> mean_distance;
  /// The share of all other words that it reaches, divided by mean_distance; 0 if it is isolated.
  /// This is Wasserman and Faust's formula, the default of NetworkX's closeness_centrality.
  double closeness = 0;

  // The dictionary words one edit away, whatever the index's moves.

  std::uint32_t substitution_neighbors = 0;  ///< By changing a letter: the same as `neighbors`.
  std::uint32_t addition_neighbors = 0;      ///< By adding one.
  std::uint32_t deletion_neighbors = 0;      ///< By dropping one.
  std::uint32_t swap_neighbors = 0;          ///< By exchanging two that are adjacent.
  /// For each of its letters, how many of `neighbors` differ from it there.
  std::vector<std::uint32_t> neighbors_by_place{};

  /// The mean frequency of the `degree` words one step away, of those that have one.
  std::optional<double> degree_frequency{};

  /// False for an entry that is not a word, or whose sounds are unknown. It has no figures: every
  /// member but `word` keeps its initial value, and is null in the other interfaces.
  bool measured = false;

  bool operator==(const Measures&) const = default;
};

/// Measures words against a dictionary. An index's first measure takes a pass over its words.
/// It is an immutable handle that keeps its index alive, and is safe to share between threads.
class Measurer {
 public:
  /// Takes each result, in order, on the calling thread. The reference is valid during the call.
  /// What it throws ends the work, and reaches the caller.
  using Take = std::function<void(const Measures&)>;

  explicit Measurer(const Index& index) : index_{index} {}

  /// Throws Error (invalid_word) as Index does, and for an empty word.
  [[nodiscard]] Measures measure(std::string_view word) const;

  /// measure() of each word, and faster. Each entry gets one result, even if it is invalid.
  void measure_each(std::span<const std::string> words, const Take& take,
                    const WorkOptions& work = {}) const;

  /// measure() of every word in the dictionary, alphabetically.
  void measure_all(const Take& take, const WorkOptions& work = {}) const;

 private:
  Index index_;
};

}  // namespace ladder
