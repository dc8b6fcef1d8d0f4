#pragma once

#include <cstdint>
#include <span>

#include "common/format/table_layout.hpp"
#include "query/index/checked_words.hpp"
#include "query/index/component_map.hpp"
#include "query/index/mapped_archive.hpp"

namespace ladder {

[[gnu::noinline]] inline void check_row(std::span<const std::uint64_t> row,
                                        const MappedArchive& file) {
  file.expect(layout::row_checksum(row) == row.back(), "a row of its tables fails its checksum");
}

/// The rows of the distance tables. Threads may share it.
class DistanceTables {
 public:
  /// The cells in a cache line, and in the longest row that is worth fetching whole.
  static constexpr std::size_t cells_a_line = 8;
  static constexpr std::size_t longest_prefetched_row = 128 * cells_a_line;

  /// `file` must outlive it.
  DistanceTables(std::span<const std::uint64_t> cells, const ComponentMap& components,
                 const MappedArchive& file)
      : cells_{cells.data()}, file_{file}, checked_{components.end_of_rows()} {}

  /// The distances to `word`, whose component is `place` and has a table.
  /// Throws Error (damaged_index).
  [[nodiscard]] const std::uint64_t* row(const Place& place, WordId word) const {
    const std::uint64_t width = layout::row_cells(place.size);
    const std::span cells{cells_ + place.first_cell + (word - place.first) * width, width};
    checked_.check_once(word, [&] { check_row(cells, file_); });
    return cells.data();
  }

 private:
  const std::uint64_t* cells_;
  const MappedArchive& file_;
  CheckedWords checked_;
};

}  // namespace ladder
