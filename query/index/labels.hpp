#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "common/format/label_layout.hpp"
#include "query/index/tables.hpp"

namespace ladder {

/// One word's hub label. Its hub numbers are less than the size of its component.
struct Label {
  const std::uint8_t* row;
  std::span<const std::uint32_t> entries;
};

/// The hub labels of an index. Thread-safe.
class Labels {
 public:
  /// Checks that `starts` divide `cells` into labels. `file` must outlive it.
  Labels(std::span<const std::uint32_t> starts, std::span<const std::uint32_t> cells,
         const MappedArchive& file)
      : starts_{starts}, cells_{cells.data()}, file_{file}, checked_{starts.size()} {
    file.expect(
        std::ranges::is_sorted(starts) && (starts.empty() ? 0 : starts.back()) == cells.size(),
        "its labels are out of bounds");
  }

  [[nodiscard]] bool serve(const Component& component) const {
    return component.first + component.size < starts_.size() &&
           starts_[component.first] < starts_[component.first + 1];
  }

  /// `word` is in a component of `size` words that has labels. Throws Error (damaged_index).
  [[nodiscard]] Label of(WordId word, std::uint32_t size) const {
    const std::span label{cells_ + starts_[word], cells_ + starts_[word + 1]};
    checked_.check_once(word, [&] { check(label, size); });
    return {reinterpret_cast<const std::uint8_t*>(label.data()), entries_of(label)};
  }

  /// Prefetches the label of such a word.
  void prefetch(WordId word) const {
    prefetch_row(cells_ + starts_[word], cells_ + starts_[word + 1]);
  }

 private:
  static std::span<const std::uint32_t> entries_of(std::span<const std::uint32_t> label) {
    return {label.begin() + layout::hub_row_cells, label.end() - 1};
  }

  [[gnu::noinline]] void check(std::span<const std::uint32_t> label, std::uint32_t size) const {
    file_.expect(label.size() > layout::hub_row_cells && size <= layout::most_hubs,
                 "a word has no label");
    file_.expect(layout::label_checksum(label) == label.back(), "a label fails its checksum");
    const auto is_hub = [size](std::uint32_t entry) { return layout::hub_of(entry) < size; };
    file_.expect(std::ranges::all_of(entries_of(label), is_hub),
                 "a label has a hub that is out of range");
  }

  std::span<const std::uint32_t> starts_;
  const std::uint32_t* cells_;
  const MappedArchive& file_;
  CheckedParts checked_;
};

}  // namespace ladder
