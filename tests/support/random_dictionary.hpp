#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string>

#include <ladder/index.hpp>
#include <ladder/indexer.hpp>

#include "tests/support/reference.hpp"

namespace ladder::test {

/// A small dictionary that a seed determines, and more random words to ask it about.
///
/// Consecutive seeds go through the seven sets of moves, and through sparse and dense lists in
/// several scripts. The dense ones have components large enough for tables. Most words have a
/// frequency, and many share one.
class RandomDictionary {
 public:
  explicit RandomDictionary(std::uint64_t seed);

  /// The same, with these moves in place of the seed's.
  RandomDictionary(std::uint64_t seed, const Moves& moves);

  /// Distinct and normalized, in no order.
  [[nodiscard]] const Words& words() const { return words_; }
  [[nodiscard]] const Frequencies& frequencies() const { return frequencies_; }
  [[nodiscard]] const Moves& moves() const { return moves_; }

  [[nodiscard]] WordList list() const;
  [[nodiscard]] Index index(std::uint64_t table_bytes = BuildOptions{}.max_table_bytes) const;
  [[nodiscard]] Reference reference() const { return Reference{words_, moves_, frequencies_}; }

  /// The seed, the moves and the words, for a failure to show.
  [[nodiscard]] std::string describe() const;

  /// A number from 0 to `bound` - 1.
  std::size_t below(std::size_t bound) { return random_() % bound; }

  std::string listed_word() { return words_[below(words_.size())]; }

  /// A word that may or may not be listed, and may have a letter that no listed word has.
  std::string any_word();

 private:
  std::string spell(std::size_t alphabet_size);

  std::uint64_t seed_;
  std::mt19937_64 random_;
  Moves moves_;
  Words alphabet_;  // No listed word has the last letter.
  std::size_t min_letters_ = 0;
  std::size_t max_letters_ = 0;
  Words words_;
  Frequencies frequencies_;
};

}  // namespace ladder::test
