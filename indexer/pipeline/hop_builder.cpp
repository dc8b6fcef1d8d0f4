#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "common/format/table_layout.hpp"
#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"
#include "indexer/pipeline/draft.hpp"

namespace ladder {
namespace {

/// The ladders of a smaller component are too short to gain.
constexpr std::uint32_t least_hop_words = 64;

/// A set of a band's goals. Bit 2k is its goal k, and bit 2k + 1 its goal 32 + k.
using Goals = std::uint64_t;
constexpr std::uint32_t band_size = 64;

/// The rows of up to band_size goals of one component, which are computed together.
struct HopBand {
  WordId first;  // Of the component.
  std::uint32_t size;
  std::uint32_t first_goal;
  const std::uint64_t* distances;
  std::size_t first_cell;
  std::size_t row_cells;
};

void transpose(std::span<std::uint64_t, band_size> bits) {
  std::uint64_t mask = 0xFFFFFFFFU;
  for (std::size_t half = band_size / 2; half > 0; half /= 2, mask ^= mask << half) {
    for (std::size_t block = 0; block < band_size; block += 2 * half) {
      for (std::size_t row = block; row < block + half; ++row) {
        const std::uint64_t swapped = ((bits[row] >> half) ^ bits[row + half]) & mask;
        bits[row] ^= swapped << half;
        bits[row + half] ^= swapped;
      }
    }
  }
}

/// For each bit of a row, the goals in whose rows it is set.
std::vector<Goals> columns_of(const Graph& graph, const HopBand& band) {
  // Distance is symmetric, so two cells of a word's own row give its residues to all the goals.
  struct Residues {
    Goals one, two;
  };
  constexpr Goals even = 0x5555555555555555U;
  std::vector<Residues> residues(band.size);
  const std::uint64_t* cells = band.distances + band.first_goal / layout::residues_per_cell;
  for (Residues& word : residues) {
    word = {(cells[0] & even) | (cells[1] & even) << 1,
            (cells[0] >> 1 & even) | (cells[1] & ~even)};
    cells += layout::row_cells(band.size);
  }

  std::vector<Goals> columns(band.row_cells * band_size);
  Goals* bits = columns.data();
  for (WordId word = 0; word < band.size; ++word) {
    const Residues own = residues[word];
    Goals open = ~Goals{0};
    std::uint32_t nth = 0;
    for (const WordId neighbor : graph.neighbors(band.first + word)) {
      const auto [one, two] = residues[neighbor - band.first];
      const Goals closer =
          (own.one & ~(one | two)) | (own.two & one) | (~(own.one | own.two) & two);
      for (std::uint32_t rest = nth++; rest != 0; rest &= rest - 1) {
        bits[std::countr_zero(rest)] |= closer & open;
      }
      open &= ~closer;
    }
    bits += layout::hop_bits(graph, band.first + word);
  }
  return columns;
}

void fill_band(const Graph& graph, const HopBand& band, std::span<std::uint64_t> hops) {
  std::vector<Goals> columns = columns_of(graph, band);
  for (std::size_t cell = 0; cell + 1 < band.row_cells; ++cell) {
    transpose(std::span{columns}.subspan(cell * band_size).first<band_size>());
  }
  for (std::uint32_t goal = 0; goal < std::min(band_size, band.size - band.first_goal); ++goal) {
    const auto row =
        hops.subspan(band.first_cell + (band.first_goal + goal) * band.row_cells, band.row_cells);
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
      row[cell] = columns[cell * band_size + goal % 32 * 2 + goal / 32];
    }
    row.back() = layout::row_checksum(row);
  }
}

std::vector<HopBand> plan_bands(const Draft& draft) {
  const Graph graph = draft.graph();
  const std::uint64_t room = (draft.options.max_table_bytes - draft.summary.table_bytes) / 8;
  std::vector<HopBand> bands;
  WordId first = 0;
  std::size_t cells = 0;
  const std::uint64_t* distances = draft.contents.tables.items.data();
  for (const auto& [size, components, has_tables] : draft.contents.runs.items) {
    if (size < least_hop_words) break;
    for (std::uint32_t nth = 0; nth < components; ++nth, first += size) {
      if (has_tables == 0) continue;
      std::uint64_t bits = 0;
      for (WordId word = first; word < first + size; ++word) bits += layout::hop_bits(graph, word);
      const auto row_cells = static_cast<std::size_t>(layout::hop_row_cells(bits));
      if (cells + std::uint64_t{size} * row_cells > std::min<std::uint64_t>(room, SIZE_MAX))
        return bands;
      for (std::uint32_t goal = 0; goal < size; goal += band_size) {
        bands.push_back({first, size, goal, distances, cells, row_cells});
      }
      cells += size * row_cells;
      distances += layout::table_cells(size);
    }
  }
  return bands;
}

}  // namespace

void add_hops(Draft& draft) {
  const std::vector<HopBand> bands = plan_bands(draft);
  if (bands.empty()) return;
  std::vector<std::uint64_t> hops;
  grow_cancellably(hops, bands.back().first_cell + bands.back().size * bands.back().row_cells);
  const Workers workers = draft.workers("Building next hops");
  parallel_for(bands.size(), workers, [&](std::size_t job, unsigned /*worker*/) {
    vectorized([&] { fill_band(draft.graph(), bands[job], hops); });
  });
  draft.contents.hops.items = draft.keep(std::move(hops));
}

}  // namespace ladder
