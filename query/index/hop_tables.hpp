#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "common/graph/graph.hpp"
#include "query/index/distance_tables.hpp"

namespace ladder {

/// The tables of next hops, which some of the components that have a distance table have too. They
/// give the first ladder with one lookup for each step. Threads may share it.
class HopTables {
 public:
  /// Where a row is, as Steps computes it.
  using Row = std::uint64_t;

  /// What a walk reads. It is a few pointers, for a loop to copy.
  struct Steps {
    const char* bytes;
    const std::uint32_t* bits;  ///< Where each word's bits start, and then the end.
    const std::uint32_t* starts;
    const WordId* targets;

    [[nodiscard]] const char* address(Row row, WordId word) const {
      return bytes + (row + bits[word]) / 8;
    }

    /// Prefetches what next() will read, as something that will not be read again.
    void fetch(Row row, WordId word) const { __builtin_prefetch(address(row, word), 0, 0); }

    /// The first neighbor of `word` that is closer to the row's goal.
    [[nodiscard]] WordId next(Row row, WordId word) const {
      std::uint64_t nth = 0;
      // Reading 8 bytes is safe: the row ends with an 8-byte checksum.
      std::memcpy(&nth, address(row, word), sizeof nth);
      nth = (nth >> (row + bits[word]) % 8) & ~(~std::uint64_t{0} << (bits[word + 1] - bits[word]));
      return targets[starts[word] + std::min(static_cast<std::uint32_t>(nth),
                                             starts[word + 1] - starts[word] - 1)];
    }
  };

  /// Checks that `cells` are whole tables. `file` must outlive it.
  HopTables(std::span<const std::uint64_t> cells, const Graph& graph,
            const ComponentMap& components, const MappedArchive& file);

  [[nodiscard]] Steps steps() const {
    return {reinterpret_cast<const char*>(cells_), bits_.data(), graph_.starts.data(),
            graph_.targets.data()};
  }

  /// The hops to `goal`, if its component, `place`, has them. Throws Error (damaged_index).
  [[nodiscard]] std::optional<Row> row(const Place& place, WordId goal) const {
    if (!place.has_table() || goal + 1 >= bits_.size()) return std::nullopt;
    auto table = tables_.begin();  // Where most ladders are.
    if (table->first != place.first)
      table = std::ranges::lower_bound(tables_, place.first, {}, &Table::first);
    const std::uint64_t cell = table->first_cell + (goal - place.first) * table->row_cells;
    checked_.check_once(goal, [&] {
      check_row({cells_ + cell, cells_ + cell + table->row_cells}, file_);
    });
    return 64 * cell - bits_[place.first];
  }

 private:
  struct Table {
    WordId first;
    std::uint64_t first_cell;
    std::uint64_t row_cells;
  };

  const std::uint64_t* cells_;
  Graph graph_;
  std::vector<std::uint32_t> bits_{0};  // Summed over all the words that have rows.
  std::vector<Table> tables_;
  const MappedArchive& file_;
  CheckedWords checked_;
};

}  // namespace ladder
