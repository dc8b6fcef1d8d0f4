#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "common/format/table_layout.hpp"
#include "query/index/component_map.hpp"
#include "query/index/mapped_archive.hpp"

namespace ladder {

/// Checks each row of some tables at its first use, so that opening an index does not read them.
/// Threads may share it.
class RowChecks {
 public:
  /// `file` must outlive it.
  RowChecks(const ComponentMap& components, const MappedArchive& file);

  /// `word` is in a component that has a table. Throws Error (damaged_index).
  void check_once(std::span<const std::uint64_t> row, WordId word) const {
    if (((checked_[word / 64].load(std::memory_order_relaxed) >> (word % 64)) & 1U) == 0)
      check(row, word);
  }

 private:
  void check(std::span<const std::uint64_t> row, WordId word) const;

  const MappedArchive& file_;
  // A bit for each word. It publishes nothing, since the rows never change.
  mutable std::vector<std::atomic<std::uint64_t>> checked_;
};

/// The rows of the distance tables. Threads may share it.
class DistanceTables {
 public:
  /// The cells in a cache line, and in the longest row that is worth fetching whole.
  static constexpr std::size_t cells_a_line = 8;
  static constexpr std::size_t longest_prefetched_row = 128 * cells_a_line;

  /// `file` must outlive it.
  DistanceTables(std::span<const std::uint64_t> cells, const ComponentMap& components,
                 const MappedArchive& file)
      : cells_{cells.data()}, checks_{components, file} {}

  /// The distances to `word`, whose component is `place` and has a table.
  /// Throws Error (damaged_index).
  [[nodiscard]] const std::uint64_t* row(const Place& place, WordId word) const {
    const std::uint64_t width = layout::row_cells(place.size);
    const std::span cells{cells_ + place.first_cell + (word - place.first) * width, width};
    checks_.check_once(cells, word);
    return cells.data();
  }

 private:
  const std::uint64_t* cells_;
  RowChecks checks_;
};

}  // namespace ladder
