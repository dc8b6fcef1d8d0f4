#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "common/graph/bit_set.hpp"
#include "common/words/lettering.hpp"

namespace ladder {

/// Finds the words at a given Levenshtein distance from a query, 512 words at a time.
/// It is immutable, and refers to the letters of its alphabet.
class NearWords {
 public:
  /// Reads every word once. Throws Error (cancelled).
  NearWords(const WordTable& words, const Lettering& lettering, const Letters& alphabet);

  /// The words exactly `distance` edits from `letters`, in no particular order. It may stop early
  /// once it has `enough`. Throws Error (cancelled).
  [[nodiscard]] std::vector<WordId> at_distance(const Letters& letters, int distance,
                                                std::size_t enough = SIZE_MAX) const;

 private:
  /// A letter's number is split into two digits, and each value of each digit has a row: the
  /// set of words with that value. These are a letter's two rows. The defaults are those of any
  /// letter outside the alphabet.
  struct Rows {
    std::uint32_t low = 0;
    std::uint32_t high = 1;
  };

  /// The words of one length. A block stores the rows of each position in order.
  struct Group {
    std::vector<WordId> ids;
    std::vector<BitSet> blocks;
    std::vector<BitSet> summaries;  ///< Blocks whose bits each stand for a whole block.
  };

  class Matcher;

  [[nodiscard]] Rows rows_of(Letter letter) const;

  std::array<Rows, 256> byte_rows_;
  std::unordered_map<Letter, Rows> other_rows_;
  std::size_t rows_per_position_;
  std::array<Group, max_letters + 1> groups_;
};

}  // namespace ladder
