#include "query/search/table_walk.hpp"

#include <algorithm>

namespace ladder {
namespace {

constexpr std::string_view leads_nowhere = "its tables disagree with its edges";

/// Asks for a whole row at once, or the walk would wait for a piece of it at every step.
void prefetch_row(const std::uint64_t* row, const Place& place) {
  const std::uint64_t cells = layout::row_cells(place.size);
  if (cells > DistanceTables::longest_prefetched_row) return;
  for (std::uint64_t cell = 0; cell < cells; cell += DistanceTables::cells_a_line) {
    __builtin_prefetch(row + cell);
  }
}

}  // namespace

void walk_table(const IndexData& index, const Place& place, WordId from, WordId to, Path& path) {
  const std::uint64_t* const row = index.tables().row(place, to);
  prefetch_row(row, place);
  unsigned wanted = layout::residue(row, from - place.first);
  const auto is_closer = [&](WordId word) {
    return layout::residue(row, word - place.first) == wanted;
  };
  path.push_back(from);
  for (std::uint32_t steps = 0; from != to; ++steps) {
    wanted = layout::closer(wanted);
    const auto neighbors = index.graph().neighbors(from);
    const auto next = std::ranges::find_if(neighbors, is_closer);
    index.file().expect(next != neighbors.end() && steps < place.size, leads_nowhere);
    from = *next;
    path.push_back(from);
  }
}

Layers table_layers(const IndexData& index, const Place& place, WordId from, WordId to) {
  const std::uint64_t* const row = index.tables().row(place, to);
  unsigned wanted = layout::residue(row, from - place.first);
  Layers layers{{from}};
  for (std::size_t words = 1; layers.back() != std::vector{to};) {
    wanted = layout::closer(wanted);
    std::vector<WordId> next;
    for (const WordId word : layers.back()) {
      for (const WordId neighbor : index.graph().neighbors(word)) {
        if (layout::residue(row, neighbor - place.first) == wanted) next.push_back(neighbor);
      }
    }
    std::sort(next.begin(), next.end());
    next.erase(std::unique(next.begin(), next.end()), next.end());
    words += next.size();
    index.file().expect(!next.empty() && words <= place.size, leads_nowhere);
    layers.push_back(std::move(next));
  }
  return layers;
}

}  // namespace ladder
