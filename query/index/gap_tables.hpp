#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "common/format/word_table.hpp"
#include "common/words/lettering.hpp"

namespace ladder {

/// The words of one length, each under a hash of its letters with a gap at each place.
class GapTable {
 public:
  GapTable(const WordTable& words, const Lettering& lettering, std::span<const WordId> ids,
           std::size_t length);

  /// Appends the words that changing a letter makes of `letters` or, if they are one short, that
  /// adding one does. It may append others too, and repeats.
  void find(std::span<const Letter> letters, std::vector<WordId>& found) const;

 private:
  struct Item {
    std::uint32_t hash;
    WordId word;
  };

  [[nodiscard]] std::size_t bucket_of(std::uint32_t hash) const {
    return (std::uint64_t{hash} * (starts_.size() - 1)) >> 32;
  }

  std::size_t length_;
  std::vector<std::uint32_t> starts_;  // Where each bucket's items start, and then the end.
  std::vector<Item> items_;
};

/// An index's GapTables. Each is made in memory, once doing without it has cost about as much as
/// making it, so that a few questions never pay for one. Threads may share it.
class GapTables {
 public:
  /// Both must outlive it.
  GapTables(const WordTable& words, const Lettering& lettering)
      : words_{words}, lettering_{lettering} {}

  /// The table for words of `length` letters. With null, the caller is to try `alphabet_size`
  /// letters at each place. Throws Error (cancelled).
  [[nodiscard]] const GapTable* table(std::size_t length, std::size_t alphabet_size) const;

 private:
  struct Slot {
    std::atomic<std::uint64_t> tries{0};
    std::atomic<const GapTable*> ready{nullptr};
    std::unique_ptr<const GapTable> owner;  // Only the thread that makes the table touches it.
  };

  const WordTable& words_;
  const Lettering& lettering_;
  mutable std::array<Slot, max_letters + 1> slots_;
};

}  // namespace ladder
