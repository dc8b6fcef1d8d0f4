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

/// The lexical and graph measures of one word, all exact. A word that is not in the dictionary is
/// measured as if it alone had been added, as the rarest word. A plain value.
struct Measures {
  std::string word;  ///< Normalized.
  bool in_dictionary = false;
  std::uint32_t letters = 0;
  std::optional<std::uint32_t> rank;  ///< As Index::rank returns it.
  std::optional<double> frequency;

  // These do not depend on the index's moves.

  /// Coltheart's N: the number of dictionary words that differ from it in exactly one letter.
  std::uint32_t neighbors = 0;
  /// How many of those have a better rank; nullopt if the index has no ranks.
  std::optional<std::uint32_t> commoner_neighbors;
  /// The mean frequency of the neighbors that have one; nullopt if none has.
  std::optional<double> neighbor_frequency;
  /// The same mean, over the neighbors that have a better rank.
  std::optional<double> commoner_frequency;
  /// The mean Levenshtein distance, in letters, to the 20 nearest other words of the dictionary,
  /// or to all of them if there are fewer; nullopt if there are none. Homophones of the word
  /// are left out.
  std::optional<double> old20;

  // These describe the index's graph, under all of its moves.

  /// The number of words one step away.
  std::uint32_t degree = 0;
  /// The fraction of pairs of those words that are one step apart; 0 with fewer than two words.
  double clustering = 0;
  /// The number of words reachable from it, itself included.
  std::uint32_t component_size = 1;
  /// The distance, in steps, to the farthest of them.
  std::uint32_t eccentricity = 0;
  /// The mean distance to the others; nullopt if it is isolated.
  std::optional<double> mean_distance;
  /// The fraction of all other words that it reaches, divided by mean_distance; 0 if isolated. This
  /// is Wasserman and Faust's formula, the default of NetworkX's closeness_centrality.
  double closeness = 0;

  // The numbers of dictionary words one edit away, regardless of the index's moves.

  std::uint32_t substitution_neighbors = 0;  ///< By changing a letter: the same as `neighbors`.
  std::uint32_t addition_neighbors = 0;      ///< By adding one.
  std::uint32_t deletion_neighbors = 0;      ///< By dropping one.
  std::uint32_t swap_neighbors = 0;          ///< By exchanging two that are adjacent.
  /// For each letter position, how many of `neighbors` differ from the word at that position.
  std::vector<std::uint32_t> neighbors_by_place{};

  /// The mean frequency of the words one step away that have one; nullopt if none has.
  std::optional<double> degree_frequency{};

  /// False if the entry is not a valid word, or its sounds are unknown. Every member except `word`
  /// then keeps its default value, and the measures are null in JSON.
  bool measured = false;

  bool operator==(const Measures&) const = default;
};

/// Measures words against a dictionary. It is an immutable handle that keeps its index alive, and
/// is safe to share between threads. The first measurement on an index builds a cache of its words.
class Measurer {
 public:
  /// Receives each result, in order, on the calling thread. The reference is valid only during the
  /// call. An exception from it stops the work, and propagates to the caller.
  using Take = std::function<void(const Measures&)>;

  explicit Measurer(const Index& index) : index_{index} {}

  /// Throws Error (invalid_word) as Index does, and for an empty word.
  [[nodiscard]] Measures measure(std::string_view word) const;

  /// Like measure() for each word, but faster. An invalid word gets `measured` false, not an Error.
  void measure_each(std::span<const std::string> words, const Take& take,
                    const WorkOptions& work = {}) const;

  /// measure() of every word in the dictionary, alphabetically.
  void measure_all(const Take& take, const WorkOptions& work = {}) const;

 private:
  Index index_;
};

}  // namespace ladder
