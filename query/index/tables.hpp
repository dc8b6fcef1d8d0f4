#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/format/table_layout.hpp"
#include "query/index/component_map.hpp"
#include "query/index/mapped_archive.hpp"

namespace ladder {

/// The bytes in a cache line, and in the longest row that is worth prefetching whole.
inline constexpr std::size_t line_bytes = 64;
inline constexpr std::size_t longest_prefetched_row = 128 * line_bytes;

/// Prefetches a whole row or label at once, so that no read has to wait for a piece of it.
inline void prefetch_row(const void* first, const void* last) {
  const auto end = reinterpret_cast<std::uintptr_t>(last);
  std::uintptr_t line = reinterpret_cast<std::uintptr_t>(first) / line_bytes * line_bytes;
  if (end - line > longest_prefetched_row) return;
  for (; line < end; line += line_bytes) __builtin_prefetch(reinterpret_cast<const void*>(line));
  asm volatile("");  // Or GCC finds that this has no effect, and drops the calls.
}

/// The distance tables, and the next-hop tables that some of their components have too. Those give
/// the first ladder with one lookup for each step. Threads may share it.
class Tables {
 public:
  /// Where a row of next hops is, in bits.
  using HopRow = std::uint64_t;

  /// Reads next hops. It is a few pointers, for a loop to copy.
  struct Hops {
    const char* bytes;
    const std::uint32_t* bits;  ///< Where each word's bits start, and then the end.
    const std::uint32_t* starts;
    const WordId* targets;

    [[nodiscard]] const char* address(HopRow row, WordId word) const {
      return bytes + (row + bits[word]) / 8;
    }

    /// Prefetches what next() will read, as something that will not be read again.
    void prefetch(HopRow row, WordId word) const { __builtin_prefetch(address(row, word), 0, 0); }

    /// The first neighbor of `word` that is closer to the row's goal.
    [[nodiscard]] WordId next(HopRow row, WordId word) const {
      std::uint64_t nth = 0;
      // Reading 8 bytes is safe: the row ends with an 8-byte checksum.
      std::memcpy(&nth, address(row, word), sizeof nth);
      nth = (nth >> (row + bits[word]) % 8) & ~(~std::uint64_t{0} << (bits[word + 1] - bits[word]));
      return targets[starts[word] + std::min(static_cast<std::uint32_t>(nth),
                                             starts[word + 1] - starts[word] - 1)];
    }
  };

  /// `components` and `file` must outlive it.
  Tables(const layout::Contents& contents, const Graph& graph, const ComponentMap& components,
         const MappedArchive& file)
      : distances_{contents.tables.items.data()},
        hops_{contents.hops.items.data()},
        hop_cells_{contents.hops.items.size()},
        graph_{graph},
        components_{components},
        file_{file},
        checked_distances_{graph.size()},
        checked_hops_{graph.size()} {
    bits_.reserve(graph.size() + 1);  // So that hops() is valid before they are prepared.
  }

  /// Finds each word's bits, which takes a pass over the words. Throws Error (damaged_index) unless
  /// the next hops are whole tables.
  [[gnu::noinline]] void prepare_hops() const {
    const std::scoped_lock lock{preparing_};
    if (are_hops_ready_) return;
    bits_.resize(1);
    hop_tables_.clear();
    constexpr std::string_view wrong = "its next hops have the wrong size";
    std::uint64_t used = 0;
    std::uint64_t bits = 0;
    bool is_sound = true;
    components_.for_each(2, [&](const Place& place) {
      if (used >= hop_cells_ || !place.has_table()) return;
      bits_.resize(place.first + place.size + 1, bits_.back());
      for (WordId word = place.first; place.contains(word); ++word) {
        bits += layout::hop_bits(graph_, word);
        is_sound &= !graph_.neighbors(word).empty();
        bits_[word + 1] = static_cast<std::uint32_t>(bits);
      }
      file_.expect(is_sound && bits <= UINT32_MAX, wrong);
      hop_tables_.push_back({place.first, used, layout::hop_row_cells(bits - bits_[place.first])});
      used += place.size * hop_tables_.back().row_cells;
    });
    file_.expect(used == hop_cells_, wrong);
    are_hops_ready_.store(true, std::memory_order_release);
  }

  [[nodiscard]] Hops hops() const {
    return {reinterpret_cast<const char*>(hops_), bits_.data(), graph_.starts.data(),
            graph_.targets.data()};
  }

  /// The distances to `goal`, whose component is `place` and has a table.
  /// Throws Error (damaged_index).
  [[nodiscard]] const std::uint64_t* distance_row(const Place& place, WordId goal) const {
    const std::uint64_t width = layout::row_cells(place.size);
    const std::uint64_t* const row = distances_ + place.first_cell + (goal - place.first) * width;
    checked_distances_.check_once(goal, [&] { check({row, row + width}); });
    return row;
  }

  /// The next hops to `goal`, if its component, `place`, has them. The first few ladders get none,
  /// since the distances serve them sooner than the hops can be prepared.
  /// Throws Error (damaged_index).
  [[nodiscard]] std::optional<HopRow> hop_row(const Place& place, WordId goal) const {
    if (!are_hops_ready_.load(std::memory_order_acquire)) [[unlikely]] {
      if (early_ladders_++ < 32) return std::nullopt;
      prepare_hops();
    }
    if (!place.has_table() || goal + 1 >= bits_.size()) return std::nullopt;
    auto table = hop_tables_.begin();  // Where most ladders are.
    if (table->first != place.first)
      table = std::ranges::lower_bound(hop_tables_, place.first, {}, &HopTable::first);
    const std::uint64_t cell = table->first_cell + (goal - place.first) * table->row_cells;
    checked_hops_.check_once(goal, [&] { check({hops_ + cell, hops_ + cell + table->row_cells}); });
    return 64 * cell - bits_[place.first];
  }

 private:
  struct HopTable {
    WordId first;
    std::uint64_t first_cell;
    std::uint64_t row_cells;
  };

  [[gnu::noinline]] void check(std::span<const std::uint64_t> row) const {
    file_.expect(layout::row_checksum(row) == row.back(), "a row of its tables fails its checksum");
  }

  const std::uint64_t* distances_;
  const std::uint64_t* hops_;
  std::size_t hop_cells_;
  Graph graph_;
  const ComponentMap& components_;
  const MappedArchive& file_;
  CheckedParts checked_distances_, checked_hops_;

  mutable std::mutex preparing_;
  mutable std::atomic<bool> are_hops_ready_ = false;
  mutable std::atomic<std::uint32_t> early_ladders_ = 0;
  mutable std::vector<std::uint32_t> bits_{0};  // Summed over all the words that have next hops.
  mutable std::vector<HopTable> hop_tables_;
};

}  // namespace ladder
