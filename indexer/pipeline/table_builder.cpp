#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "common/format/table_layout.hpp"
#include "common/graph/bit_bfs.hpp"
#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"
#include "indexer/pipeline/draft.hpp"

namespace ladder {
namespace {

/// Searching a smaller component is about as fast as walking its table.
constexpr std::uint32_t least_table_words = 32;

/// One component's table.
struct Table {
  WordId first;
  std::uint32_t size;
  std::uint64_t first_cell;

  [[nodiscard]] std::span<std::uint64_t> row(std::span<std::uint64_t> cells,
                                             std::uint32_t word) const {
    const std::uint64_t width = layout::row_cells(size);
    return cells.subspan(first_cell + word * width, width);
  }
};

/// The columns of a table that one search fills.
struct Stripe {
  Table table;
  std::uint32_t first_column;
};

/// Moves bit i of 32 to bit 2i.
std::uint64_t spread(std::uint64_t bits) {
  bits = (bits | bits << 16) & 0x0000FFFF0000FFFFU;
  bits = (bits | bits << 8) & 0x00FF00FF00FF00FFU;
  bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0FU;
  bits = (bits | bits << 2) & 0x3333333333333333U;
  return (bits | bits << 1) & 0x5555555555555555U;
}

/// Distance is symmetric, so the sources that reach a word at each depth are a stripe of its row.
void fill_stripe(const Graph& graph, const Stripe& stripe, std::span<std::uint64_t> cells) {
  const Table& table = stripe.table;
  const std::size_t columns =
      std::min<std::size_t>(SourceSet::capacity, table.size - stripe.first_column);
  std::vector<SourceSet> ones(table.size);  // The sources at a distance of 1, modulo 3.
  std::vector<SourceSet> twos(table.size);

  BitBfs bfs{{graph, table.first, table.size}};
  bfs.start(table.first + stripe.first_column, columns);
  while (bfs.advance()) {
    if (bfs.depth() % 3 == 0) continue;
    std::vector<SourceSet>& plane = bfs.depth() % 3 == 1 ? ones : twos;
    for (const WordId word : bfs.level()) {
      const SourceSet arrivals = bfs.arrivals(word);
      auto& bits = plane[word - table.first].bits;
      for (std::size_t i = 0; i < bits.size(); ++i) bits[i] |= arrivals.bits[i];
    }
  }

  const std::size_t width = layout::row_cells(columns) - 1;
  for (std::uint32_t word = 0; word < table.size; ++word) {
    std::array<std::uint64_t, SourceSet::capacity / layout::residues_per_cell> part{};
    for (std::size_t i = 0; i < ones[word].bits.size(); ++i) {
      const std::uint64_t low = ones[word].bits[i];
      const std::uint64_t high = twos[word].bits[i];
      part[2 * i] = spread(low & 0xFFFFFFFFU) | spread(high & 0xFFFFFFFFU) << 1;
      part[2 * i + 1] = spread(low >> 32) | spread(high >> 32) << 1;
    }
    std::copy_n(part.begin(), width,
                &table.row(cells, word)[stripe.first_column / layout::residues_per_cell]);
  }
}

/// Chooses the tables, makes room for them in `cells`, and adds the "runs" section.
std::vector<Table> plan_tables(Draft& draft, std::vector<std::uint64_t>& cells) {
  std::vector<Table> tables;
  std::vector<layout::Run> runs;
  const std::uint64_t budget = draft.options.max_table_bytes / sizeof cells[0];
  std::uint64_t used = 0;
  WordId first = 0;
  for (const std::uint32_t size : draft.component_sizes) {
    const std::uint64_t cost = size < least_table_words ? 0 : layout::table_cells(size);
    const std::uint32_t chosen = cost > 0 && used + cost <= budget ? 1 : 0;
    if (chosen != 0) {
      tables.push_back({first, size, used});
      used += cost;
      draft.summary.table_words += size;
    }
    if (runs.empty() || runs.back().component_size != size || runs.back().has_tables != chosen) {
      runs.push_back({size, 0, chosen});
    }
    ++runs.back().components;
    draft.summary.full_table_bytes += cost * sizeof cells[0];
    first += size;
  }
  draft.summary.table_bytes = used * sizeof cells[0];
  draft.contents.runs.items = draft.keep(std::move(runs));
  grow_cancellably(cells, used);
  return tables;
}

}  // namespace

void add_tables(Draft& draft) {
  std::vector<std::uint64_t> cells;
  const std::vector<Table> tables = plan_tables(draft, cells);

  std::vector<Stripe> stripes;
  for (const Table& table : tables) {
    for (std::uint32_t column = 0; column < table.size; column += SourceSet::capacity) {
      stripes.push_back({table, column});
    }
  }
  const Workers workers = draft.workers("Building distance tables");
  parallel_for(stripes.size(), workers, [&](std::size_t job, unsigned /*worker*/) {
    vectorized([&] { fill_stripe(draft.graph(), stripes[job], cells); });
  });

  parallel_for(tables.size(), {draft.threads}, [&](std::size_t job, unsigned /*worker*/) {
    for (std::uint32_t word = 0; word < tables[job].size; ++word) {
      check_cancelled(word);
      const std::span row = tables[job].row(cells, word);
      row.back() = layout::row_checksum(row);
    }
  });
  draft.contents.tables.items = draft.keep(std::move(cells));
}

}  // namespace ladder
