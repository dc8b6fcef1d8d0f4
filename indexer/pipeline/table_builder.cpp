#include <algorithm>
#include <numeric>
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

/// The columns of a component's table that one search fills.
struct Stripe {
  WordId first;
  std::uint32_t size;
  std::uint64_t first_cell;  // Of the table.
  std::uint32_t first_column, columns;

  [[nodiscard]] std::span<std::uint64_t> row(std::span<std::uint64_t> cells, WordId word) const {
    return cells.subspan(first_cell + word * layout::row_cells(size), layout::row_cells(size));
  }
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
  std::vector<WordId> sources(stripe.columns);
  std::iota(sources.begin(), sources.end(), stripe.first + stripe.first_column);
  std::vector<SourceSet> ones(stripe.size);  // The sources at a distance of 1, modulo 3.
  std::vector<SourceSet> twos(stripe.size);

  BitBfs bfs{{graph, stripe.first, stripe.size}};
  bfs.start(sources);
  while (bfs.advance()) {
    if (bfs.depth() % 3 == 0) continue;
    std::vector<SourceSet>& plane = bfs.depth() % 3 == 1 ? ones : twos;
    for (const WordId word : bfs.level()) {
      // NOLINTNEXTLINE(performance-*): a copy cannot alias `bits`, so the loop is vectorized.
      const SourceSet arrivals = bfs.arrivals(word);
      auto& bits = plane[word - stripe.first].bits;
      for (std::size_t i = 0; i < bits.size(); ++i) bits[i] |= arrivals.bits[i];
    }
  }

  for (WordId word = 0; word < stripe.size; ++word) {
    auto* const out = &stripe.row(cells, word)[stripe.first_column / layout::residues_per_cell];
    for (std::size_t i = 0; i + 1 < layout::row_cells(stripe.columns); ++i) {
      const auto half = [i](const SourceSet& set) { return set.bits[i / 2] >> (i % 2 * 32); };
      out[i] = spread(half(ones[word]) & UINT32_MAX) | spread(half(twos[word]) & UINT32_MAX) << 1;
    }
  }
}

}  // namespace

void add_tables(Draft& draft) {
  BuildSummary& summary = draft.summary;
  std::vector<Stripe> stripes;
  std::vector<layout::Run> runs;
  WordId first = 0;
  for (const std::uint32_t size : draft.component_sizes) {
    const std::uint64_t bytes = size < least_table_words ? 0 : 8 * layout::table_cells(size);
    const bool fits = bytes > 0 && summary.table_bytes + bytes <= draft.options.max_table_bytes;
    if (fits) {
      for (std::uint32_t column = 0; column < size; column += SourceSet::capacity) {
        const auto columns = std::min<std::uint32_t>(SourceSet::capacity, size - column);
        stripes.push_back({first, size, summary.table_bytes / 8, column, columns});
      }
      summary.table_bytes += bytes;
      summary.table_words += size;
    }
    if (runs.empty() || runs.back().component_size != size || runs.back().has_tables != fits) {
      runs.push_back({size, 0, fits});
    }
    ++runs.back().components;
    summary.full_table_bytes += bytes;
    first += size;
  }

  std::vector<std::uint64_t> cells;
  grow_cancellably(cells, summary.table_bytes / 8);
  parallel_for(stripes.size(), draft.workers("Building distance tables"), [&](auto job, unsigned) {
    vectorized([&] { fill_stripe(draft.graph(), stripes[job], cells); });
  });
  // A table is square, so a stripe's range of columns doubles as a range of rows to checksum.
  parallel_for(stripes.size(), {draft.threads}, [&](auto job, unsigned) {
    const Stripe& stripe = stripes[job];
    for (WordId word = stripe.first_column; word < stripe.first_column + stripe.columns; ++word) {
      stripe.row(cells, word).back() = layout::row_checksum(stripe.row(cells, word));
    }
  });
  draft.contents.runs.items = draft.keep(std::move(runs));
  draft.contents.tables.items = draft.keep(std::move(cells));
}

}  // namespace ladder
