#include "query/index/labels.hpp"

#include <algorithm>

namespace ladder {

Labels::Labels(std::span<const std::uint32_t> starts, std::span<const std::uint32_t> cells,
               const MappedArchive& file)
    : starts_{starts}, cells_{cells.data()}, file_{file}, checked_{starts.size()} {
  file.expect(
      std::ranges::is_sorted(starts) && (starts.empty() ? 0 : starts.back()) == cells.size(),
      "its labels are out of place");
}

void Labels::check(WordId word, std::uint32_t size) const {
  const std::span label{cells_ + starts_[word], cells_ + starts_[word + 1]};
  file_.expect(label.size() > layout::hub_row_cells && size <= layout::most_hubs,
               "a word has no label");
  file_.expect(layout::label_checksum(label) == label.back(), "a label fails its checksum");
  const auto is_hub = [size](std::uint32_t entry) { return layout::hub_of(entry) < size; };
  file_.expect(std::ranges::all_of(unchecked(word).entries, is_hub),
               "a label has a hub that is no word");
}

}  // namespace ladder
