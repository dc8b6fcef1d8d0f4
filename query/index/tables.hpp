#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "common/format/table_layout.hpp"
#include "query/index/component_map.hpp"
#include "query/index/mapped_archive.hpp"

namespace ladder {

/// The bytes in a cache line, and in the longest row that is worth prefetching whole.
inline constexpr std::size_t line_bytes = 64;
inline constexpr std::size_t longest_prefetched_row = 128 * line_bytes;

/// Prefetches a whole row or label, so that its cache misses overlap.
inline void prefetch_row(const void* first, const void* last) {
  const auto end = reinterpret_cast<std::uintptr_t>(last);
  std::uintptr_t line = reinterpret_cast<std::uintptr_t>(first) / line_bytes * line_bytes;
  if (end - line > longest_prefetched_row) return;
  for (; line < end; line += line_bytes) __builtin_prefetch(reinterpret_cast<const void*>(line));
  asm volatile("");  // Otherwise GCC sees no side effect, and drops the calls.
}

/// The next hops to one goal. Nodes are numbered within its component: see layout::HopNode.
struct HopRow {
  const std::uint64_t* cells;
  const std::byte* nodes;

  /// Prefetches what next() will read. The hint keeps rows from evicting nodes from the cache. GCC
  /// would drop a call that it had not inlined.
  [[gnu::always_inline]] void prefetch(std::size_t node) const {
    __builtin_prefetch(reinterpret_cast<const std::byte*>(cells) + node / 2, 0, 0);
    __builtin_prefetch(nodes + node * sizeof(layout::HopNode));
  }

  /// The first neighbor of `node` that is closer to the goal, or a later node that lists it.
  [[nodiscard]] std::uint16_t next(std::size_t node) const {
    const std::size_t entry = (cells[node / 16] >> (node * 4 % 64)) & 15U;
    std::uint16_t next = 0;
    std::memcpy(&next, nodes + node * sizeof(layout::HopNode) + entry * sizeof next, sizeof next);
    return next;
  }
};

/// The distance tables, and the next-hop tables that some of their components also have.
/// Thread-safe. A row is validated at its first use, which throws Error (damaged_index).
class Tables {
 public:
  /// Checks that the next hops have the declared sizes. `file` must outlive it.
  Tables(const layout::Contents& contents, const ComponentMap& components,
         const MappedArchive& file)
      : distances_{contents.tables.items.data()},
        file_{file},
        checked_distances_{components.end_of_tables()},
        checked_hops_{components.end_of_tables()},
        checked_nodes_{contents.hop_sizes.items.size()} {
    constexpr const char* wrong = "its next hops have the wrong size";
    std::span<const std::uint64_t> rest = contents.hops.items;
    for (const auto [first, nodes] : contents.hop_sizes.items) {
      file.expect(first < components.end_of_tables() && nodes <= layout::max_hop_nodes, wrong);
      const Place place = components.of(first);
      const std::uint64_t row_cells = layout::hop_row_cells(nodes);
      const std::uint64_t cells = layout::hop_node_cells(nodes) + place.size * row_cells;
      file.expect(place.first == first && place.size <= nodes && cells <= rest.size() &&
                      (hops_.empty() || hops_.back().first < first),
                  wrong);
      hops_.push_back({first, nodes, rest.data(), &rest[layout::hop_node_cells(nodes)], row_cells});
      rest = rest.subspan(cells);
    }
    file.expect(rest.empty(), wrong);
  }

  /// The distances to `goal`, whose component is `place` and has a table.
  [[nodiscard]] const std::uint64_t* distance_row(const Place& place, WordId goal) const {
    const std::uint64_t width = layout::row_cells(place.size);
    const std::uint64_t* const row = distances_ + place.first_cell + (goal - place.first) * width;
    checked_distances_.check_once(goal, [&] { check({row, row + width}); });
    return row;
  }

  /// False for the first 32 ladders, which use the distance tables to avoid validating the nodes.
  [[nodiscard]] bool should_use_hops() const {
    return early_ladders_.load(std::memory_order_relaxed) >= 32 || early_ladders_++ >= 32;
  }

  /// The next hops to `goal`, if its component, `place`, has them.
  [[nodiscard]] std::optional<HopRow> hop_row(const Place& place, WordId goal) const {
    auto table = hops_.begin();  // The most common case.
    if (table == hops_.end() || table->first != place.first) {
      table = std::ranges::lower_bound(hops_, place.first, {}, &HopTable::first);
      if (table == hops_.end() || table->first != place.first) return std::nullopt;
    }
    const std::uint64_t* const row = table->rows + (goal - place.first) * table->row_cells;
    checked_hops_.check_once(goal, [&] {
      checked_nodes_.check_once(table - hops_.begin(), [&] { check_nodes(*table, place.size); });
      check({row, row + table->row_cells});
    });
    return HopRow{row, reinterpret_cast<const std::byte*>(table->cells)};
  }

 private:
  struct HopTable {
    WordId first;
    std::uint32_t nodes;
    const std::uint64_t* cells;  // The nodes come first.
    const std::uint64_t* rows;
    std::uint64_t row_cells;
  };

  [[gnu::noinline]] void check(std::span<const std::uint64_t> row) const {
    file_.expect(layout::row_checksum(row) == row.back(), "a row of its tables fails its checksum");
  }

  /// Each entry must be a word or a later node, so that a chain of overflow nodes ends.
  [[gnu::noinline]] void check_nodes(const HopTable& table, std::uint32_t words) const {
    check({table.cells, table.rows});
    for (std::size_t node = 0; node < table.nodes; ++node) {
      layout::HopNode entries;
      std::memcpy(&entries, table.cells + 4 * node, sizeof entries);
      const auto is_valid = [&](auto to) { return to < words || (to > node && to < table.nodes); };
      file_.expect(std::ranges::all_of(entries, is_valid), "a next hop is out of bounds");
    }
  }

  const std::uint64_t* distances_;
  std::vector<HopTable> hops_;
  const MappedArchive& file_;
  CheckedParts checked_distances_, checked_hops_, checked_nodes_;
  mutable std::atomic<std::uint32_t> early_ladders_ = 0;
};

}  // namespace ladder
