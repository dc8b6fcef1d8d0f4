#pragma once

#include <cstdint>
#include <span>

#include "common/format/label_layout.hpp"
#include "query/index/checked_words.hpp"
#include "query/index/component_map.hpp"
#include "query/index/mapped_archive.hpp"

namespace ladder {

/// One word's hub label. Its hubs are below the size of its component.
struct Label {
  const std::uint8_t* row;
  std::span<const std::uint32_t> entries;
};

/// The hub labels of an index. Threads may share it.
class Labels {
 public:
  /// Checks that `starts` divide `cells` into labels. `file` must outlive it.
  Labels(std::span<const std::uint32_t> starts, std::span<const std::uint32_t> cells,
         const MappedArchive& file);

  [[nodiscard]] bool serve(const Component& component) const {
    return component.first + component.size < starts_.size() &&
           starts_[component.first] < starts_[component.first + 1];
  }

  /// `word` is in a component that they serve, of `size` words. Throws Error (damaged_index).
  [[nodiscard]] Label of(WordId word, std::uint32_t size) const {
    checked_.check_once(word, [&] { check(word, size); });
    return unchecked(word);
  }

  /// Prefetches the label of such a word.
  void prefetch(WordId word) const {
    constexpr std::uint32_t line = 16;
    const std::uint64_t end = starts_[word + 1];
    for (std::uint64_t cell = starts_[word] / line * line; cell < end; cell += line) {
      __builtin_prefetch(cells_ + cell);
    }
    asm volatile("");  // Or GCC finds that this has no effect, and drops the calls.
  }

 private:
  [[nodiscard]] Label unchecked(WordId word) const {
    const std::uint32_t* const start = cells_ + starts_[word];
    return {reinterpret_cast<const std::uint8_t*>(start),
            {start + layout::hub_row_cells, cells_ + starts_[word + 1] - 1}};
  }

  void check(WordId word, std::uint32_t size) const;

  std::span<const std::uint32_t> starts_;
  const std::uint32_t* cells_;
  const MappedArchive& file_;
  CheckedWords checked_;
};

}  // namespace ladder
