#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/format/word_table.hpp"
#include "common/words/lettering.hpp"

namespace ladder {

/// For each word length, a hash table from patterns with one gap ("c_t") to the words that match. A
/// table is built in memory once the lookups without it have cost about as much as building it, so
/// a few queries never pay for one. Threads may share it.
class GapTables {
 public:
  /// Both must outlive it.
  GapTables(const WordTable& words, const Lettering& lettering)
      : words_{words}, lettering_{lettering} {}

  /// Appends the words of `length` letters that result from changing or adding one letter in
  /// `letters`. It may add duplicates, false matches and no_word. Returns false if there is no
  /// table yet, and the caller must try `alphabet_size` letters everywhere. Throws Error
  /// (cancelled).
  bool find(std::span<const Letter> letters, std::size_t length, std::size_t alphabet_size,
            std::vector<WordId>& found) const;

 private:
  struct Item {
    std::uint32_t hash = 0;
    WordId word = no_word;
  };

  struct Table {
    std::atomic<std::uint64_t> tries{0};
    std::atomic<bool> ready{false};     // Until then, only the thread that fills it uses the rest.
    std::vector<std::uint32_t> starts;  // Where each bucket's items start, and then the end.
    std::vector<Item> items;

    [[nodiscard]] std::size_t bucket_of(std::uint32_t hash) const {
      return (std::uint64_t{hash} * (starts.size() - 1)) >> 32;
    }
  };

  void fill(Table& table, std::size_t length, std::size_t alphabet_size) const;

  const WordTable& words_;
  const Lettering& lettering_;
  mutable std::array<Table, max_letters + 1> tables_;
};

}  // namespace ladder
