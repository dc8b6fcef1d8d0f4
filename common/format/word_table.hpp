#pragma once

// The words of an index, and the hash table that finds them. Both are part of the file format.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <ladder/rules.hpp>

#include "common/format/hash.hpp"
#include "common/os/cancel.hpp"
#include "common/words/short_text.hpp"

namespace ladder {

/// The id of a word that is not in the dictionary.
inline constexpr WordId no_word = ~WordId{0};

/// A view of the "text", "words" and "slots" sections.
///
/// A word's hash picks a slot, and probing is linear. A slot is 0, or has the word's id plus 1 in
/// its low bits and bits of the hash in the rest, so that a miss seldom reads any text.
class WordTable {
 public:
  WordTable(std::span<const char> text, std::span<const std::uint32_t> starts,
            std::span<const std::uint32_t> slots)
      : text_{text.data()},
        starts_{starts.data()},
        size_{static_cast<std::uint32_t>(starts.size() - 1)},
        id_mask_{static_cast<std::uint32_t>((std::uint64_t{1} << std::bit_width(size_)) - 1)},
        slots_{slots} {}

  [[nodiscard]] std::uint32_t size() const { return size_; }

  [[nodiscard]] std::string_view operator[](WordId id) const {
    return {text_ + starts_[id], starts_[id + 1] - starts_[id]};
  }

  /// Copies a word of an open index to `out`, which has room for it and 16 bytes more, and returns
  /// its end. The text is followed by readable bytes, so a short word takes one 16-byte copy.
  char* copy(WordId id, char* out) const {
    constexpr std::size_t wide = 16;
    const std::string_view word = (*this)[id];
    if (word.size() > wide) return copy_text(word, out);
    std::memcpy(out, word.data(), wide);
    return out + word.size();
  }

  /// The id of exactly these bytes, or no_word.
  [[nodiscard]] WordId find(std::string_view word) const { return find(word, hash_text(word)); }

  /// Returns a word's hash for a later find(), and prefetches its slot.
  [[nodiscard]] std::uint64_t prepare(std::string_view word) const {
    const std::uint64_t hash = hash_text(word);
    __builtin_prefetch(&slots_[home(hash, slots_.size())]);
    return hash;
  }

  [[nodiscard]] WordId find(std::string_view word, std::uint64_t hash) const {
    return find_if(word, hash, [](WordId /*id*/) { return true; });
  }

  /// The first id of these bytes that passes a test. Only homophones give a table duplicates.
  WordId find_if(std::string_view word, std::uint64_t hash, auto test) const {
    std::size_t slot = home(hash, slots_.size());
    for (std::size_t probes = slots_.size(); probes > 0 && slots_[slot] != 0; --probes) {
      const WordId id = (slots_[slot] ^ fingerprint(hash)) - 1;
      if (id < size_ && same_text((*this)[id], word) && test(id)) return id;
      if (++slot == slots_.size()) slot = 0;
    }
    return no_word;
  }

  /// The "slots" section for this table's words.
  [[nodiscard]] std::vector<std::uint32_t> make_slots() const {
    std::vector<std::uint32_t> slots(std::size_t{size_} + size_ / 2 + 1);
    for (WordId id = 0; id < size_; ++id) {
      check_cancelled(id);
      const std::uint64_t hash = hash_text((*this)[id]);
      std::size_t slot = home(hash, slots.size());
      while (slots[slot] != 0) slot = slot + 1 == slots.size() ? 0 : slot + 1;
      slots[slot] = fingerprint(hash) | (id + 1);
    }
    return slots;
  }

 private:
  static std::size_t home(std::uint64_t hash, std::size_t slots) {
    return ((hash >> 32) * slots) >> 32;
  }

  [[nodiscard]] std::uint32_t fingerprint(std::uint64_t hash) const {
    return static_cast<std::uint32_t>(hash) & ~id_mask_;
  }

  const char* text_;
  const std::uint32_t* starts_;
  std::uint32_t size_;
  std::uint32_t id_mask_;
  std::span<const std::uint32_t> slots_;
};

}  // namespace ladder
