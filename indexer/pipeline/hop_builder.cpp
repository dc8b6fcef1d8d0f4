#include <algorithm>
#include <bit>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "common/format/table_layout.hpp"
#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"
#include "indexer/pipeline/draft.hpp"

namespace ladder {
namespace {

/// Next hops do not pay off in a smaller component, or in one so dense that it needs more nodes.
constexpr std::uint32_t min_hop_words = 64;
constexpr std::uint32_t max_nodes_per_word = 4;

/// A bit set over a *band* of 64 consecutive goals. Bit 2k is goal k, and bit 2k + 1 goal 32 + k.
using Goals = std::uint64_t;
constexpr std::uint32_t band_size = 64;

struct HopPlan {
  WordId first;  // Of the component.
  std::uint32_t size;
  const std::uint64_t* distances;
  std::size_t first_cell;
  std::vector<layout::HopNode> nodes;
};

std::vector<layout::HopNode> make_nodes(const Graph& graph, WordId first, std::uint32_t size) {
  std::vector<layout::HopNode> nodes(size);
  for (WordId word = 0; word < size; ++word) {
    std::size_t node = word;
    std::size_t entry = 0;
    for (auto rest = graph.neighbors(first + word); !rest.empty(); rest = rest.subspan(1)) {
      if (entry == 15 && rest.size() > 1) {
        nodes[node].back() = static_cast<std::uint16_t>(nodes.size());
        node = nodes.size();
        entry = 0;
        nodes.emplace_back();
      }
      nodes[node][entry++] = static_cast<std::uint16_t>(rest.front() - first);
    }
  }
  return nodes;
}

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

/// For each bit of a row, which of the band_size goals from `first_goal` on have it set.
std::vector<Goals> columns_of(const Graph& graph, const HopPlan& plan, std::uint32_t first_goal) {
  // Distance is symmetric, so two cells of a word's own row give its residues to all the goals.
  struct Residues {
    Goals one, two;
  };
  constexpr Goals even = 0x5555555555555555U;
  std::vector<Residues> residues(plan.size);
  const std::uint64_t* cells = plan.distances + first_goal / layout::residues_per_cell;
  for (Residues& word : residues) {
    word = {(cells[0] & even) | (cells[1] & even) << 1,
            (cells[0] >> 1 & even) | (cells[1] & ~even)};
    cells += layout::row_cells(plan.size);
  }

  std::vector<Goals> columns(layout::hop_row_cells(plan.nodes.size()) * band_size);
  for (WordId word = 0; word < plan.size; ++word) {
    const Residues own = residues[word];
    Goals open = ~Goals{0};  // The goals that have no next hop yet.
    std::size_t node = word;
    std::uint32_t entry = 0;
    const auto choose_entry = [&](Goals goals) {
      for (std::uint32_t rest = entry++; rest != 0; rest &= rest - 1) {
        columns[4 * node + std::countr_zero(rest)] |= goals;
      }
    };
    for (const WordId neighbor : graph.neighbors(plan.first + word)) {
      if (entry == 15 && plan.nodes[node].back() >= plan.size) {
        choose_entry(open);
        node = plan.nodes[node].back();
        entry = 0;
      }
      const auto [one, two] = residues[neighbor - plan.first];
      const Goals closer =
          (own.one & ~(one | two)) | (own.two & one) | (~(own.one | own.two) & two);
      choose_entry(closer & open);
      open &= ~closer;
    }
  }
  return columns;
}

void fill_band(const Graph& graph, const HopPlan& plan, std::uint32_t first_goal,
               std::span<std::uint64_t> hops) {
  const std::size_t row_cells = layout::hop_row_cells(plan.nodes.size());
  const auto rows = hops.subspan(plan.first_cell + layout::hop_node_cells(plan.nodes.size()));
  std::vector<Goals> columns = columns_of(graph, plan, first_goal);
  for (std::size_t cell = 0; cell + 1 < row_cells; ++cell) {
    transpose(std::span{columns}.subspan(cell * band_size).first<band_size>());
  }
  for (std::uint32_t goal = 0; goal < std::min(band_size, plan.size - first_goal); ++goal) {
    const auto row = rows.subspan((first_goal + goal) * row_cells, row_cells);
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
      row[cell] = columns[cell * band_size + goal % 32 * 2 + goal / 32];
    }
    row.back() = layout::row_checksum(row);
  }
}

/// Chooses the components that get next hops, and adds their size to `cells`.
std::vector<HopPlan> plan_hops(const Draft& draft, std::size_t& cells) {
  const std::uint64_t room = (draft.options.max_table_bytes - draft.summary.table_bytes) / 8;
  std::vector<HopPlan> plans;
  WordId first = 0;
  const std::uint64_t* distances = draft.contents.tables.items.data();
  for (const auto& [size, components, has_tables] : draft.contents.runs.items) {
    for (std::uint32_t nth = 0; size >= min_hop_words && nth < components; ++nth, first += size) {
      if (has_tables == 0) continue;
      HopPlan plan{first, size, distances, cells, make_nodes(draft.graph(), first, size)};
      distances += layout::table_cells(size);
      const std::size_t nodes = plan.nodes.size();
      const std::uint64_t end =
          cells + layout::hop_node_cells(nodes) + size * layout::hop_row_cells(nodes);
      if (nodes > std::min(max_nodes_per_word * size, layout::max_hop_nodes)) continue;
      if (end > std::min<std::uint64_t>(room, SIZE_MAX)) continue;
      cells = static_cast<std::size_t>(end);
      plans.push_back(std::move(plan));
    }
  }
  return plans;
}

}  // namespace

void add_hops(Draft& draft) {
  std::size_t cells = 0;
  const std::vector<HopPlan> plans = plan_hops(draft, cells);
  if (plans.empty()) return;
  std::vector<std::uint64_t> hops;
  grow_cancellably(hops, cells);
  std::vector<layout::HopSize> sizes;
  std::vector<std::pair<const HopPlan*, std::uint32_t>> bands;  // Each with its first goal.
  for (const HopPlan& plan : plans) {
    sizes.push_back({plan.first, static_cast<std::uint32_t>(plan.nodes.size())});
    const auto nodes =
        std::span{hops}.subspan(plan.first_cell, layout::hop_node_cells(plan.nodes.size()));
    std::memcpy(nodes.data(), plan.nodes.data(), std::span{plan.nodes}.size_bytes());
    nodes.back() = layout::row_checksum(nodes);
    for (WordId goal = 0; goal < plan.size; goal += band_size) bands.emplace_back(&plan, goal);
  }
  parallel_for(bands.size(), draft.workers("Building next hops"), [&](auto job, unsigned) {
    vectorized([&] { fill_band(draft.graph(), *bands[job].first, bands[job].second, hops); });
  });
  draft.contents.hop_sizes.items = draft.keep(std::move(sizes));
  draft.contents.hops.items = draft.keep(std::move(hops));
}

}  // namespace ladder
