#include "query/index/hop_tables.hpp"

#include "common/format/hop_layout.hpp"

namespace ladder {

HopTables::HopTables(std::span<const std::uint64_t> cells, const Graph& graph,
                     const ComponentMap& components, const MappedArchive& file)
    : cells_{cells.data()}, graph_{graph}, file_{file}, checked_{components.end_of_rows()} {
  constexpr std::string_view wrong = "its next hops have the wrong size";
  std::uint64_t used = 0;
  std::uint64_t bits = 0;
  if (!cells.empty()) bits_.reserve(graph.starts.size());
  for (const ComponentMap::Run& run : components.runs()) {
    for (std::uint32_t nth = 0;
         nth < run.components && run.start.has_table() && used < cells.size(); ++nth) {
      const Place place = run[nth];
      bits_.resize(place.first + place.size + 1, bits_.back());
      for (WordId word = place.first; place.contains(word); ++word) {
        bits += layout::hop_bits(graph, word);
        file.expect(!graph.neighbors(word).empty() && bits <= UINT32_MAX, wrong);
        bits_[word + 1] = static_cast<std::uint32_t>(bits);
      }
      tables_.push_back({place.first, used, layout::hop_row_cells(bits - bits_[place.first])});
      used += place.size * tables_.back().row_cells;
    }
  }
  file.expect(used == cells.size(), wrong);
}

}  // namespace ladder
