#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "common/format/table_layout.hpp"
#include "query/index/component_map.hpp"
#include "query/index/mapped_archive.hpp"

namespace ladder {

/// The rows of the distance tables. Each is checked at its first use, so that opening an index does
/// not read them. Threads may share it.
class DistanceTables {
 public:
  /// The cells in a cache line, and in the longest row that is worth fetching whole.
  static constexpr std::size_t cells_a_line = 8;
  static constexpr std::size_t longest_prefetched_row = 128 * cells_a_line;

  /// `file` must outlive it.
  DistanceTables(std::span<const std::uint64_t> cells, const ComponentMap& components,
                 const MappedArchive& file);

  /// The distances to `word`, whose component is `place` and has a table.
  /// Throws Error (damaged_index).
  [[nodiscard]] const std::uint64_t* row(const Place& place, WordId word) const {
    const std::uint64_t width = layout::row_cells(place.size);
    const std::span cells{cells_ + place.first_cell + (word - place.first) * width, width};
    if (((checked_[word / 64].load(std::memory_order_relaxed) >> (word % 64)) & 1U) == 0) {
      check(cells, word);
    }
    return cells.data();
  }

 private:
  void check(std::span<const std::uint64_t> row, WordId word) const;

  const std::uint64_t* cells_;
  const MappedArchive& file_;
  // A bit for each word. It publishes nothing, since the rows never change.
  mutable std::vector<std::atomic<std::uint64_t>> checked_;
};

}  // namespace ladder
