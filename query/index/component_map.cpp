#include "query/index/component_map.hpp"

namespace ladder {

ComponentMap::ComponentMap(const layout::Contents& contents, const MappedArchive& file) {
  const std::uint64_t words = contents.word_starts.items.size() - 1;
  std::uint64_t first = 0;
  std::uint64_t cells = 0;
  runs_.reserve(contents.runs.items.size());
  for (const layout::Run& run : contents.runs.items) {
    const std::uint64_t run_words = std::uint64_t{run.component_size} * run.components;
    file.expect(run_words > 0 && run_words <= words - first && run.has_tables <= 1 &&
                    (runs_.empty() || run.component_size <= runs_.back().start.size),
                "its list of components is wrong");
    const Component component{static_cast<WordId>(first), run.component_size};
    runs_.push_back({{component, run.has_tables != 0 ? cells : Place::no_table}, run.components});
    first += run_words;
    if (run.has_tables == 0) continue;
    cells += run.components * layout::table_cells(run.component_size);
    end_of_rows_ = static_cast<WordId>(first);
  }
  file.expect(first == words, "some of its words are in no component");
  file.expect(cells == contents.tables.items.size(), "its tables have the wrong size");
}

}  // namespace ladder
