#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <ladder/index.hpp>

#include "common/format/layout.hpp"
#include "common/format/table_layout.hpp"
#include "query/index/mapped_archive.hpp"

namespace ladder {

/// A component, and where its table is.
struct Place : Component {
  static constexpr std::uint64_t no_table = ~std::uint64_t{0};

  std::uint64_t first_cell = no_table;

  [[nodiscard]] bool has_table() const { return first_cell != no_table; }
};

/// Finds a word's component from its id alone.
class ComponentMap {
 public:
  /// Consecutive components of one size.
  struct Run {
    Place start;  ///< The first of them.
    std::uint32_t components;

    [[nodiscard]] Place operator[](std::uint32_t number) const {
      const std::uint64_t cells = start.has_table() ? layout::table_cells(start.size) : 0;
      return {{start.first + number * start.size, start.size}, start.first_cell + number * cells};
    }
  };

  /// Checks that the runs account for exactly the words and the tables of `contents`.
  ComponentMap(const layout::Contents& contents, const MappedArchive& file);

  [[nodiscard]] std::span<const Run> runs() const { return runs_; }

  /// One past the last word that has a row in a table.
  [[nodiscard]] WordId end_of_rows() const { return end_of_rows_; }

  [[nodiscard]] Place of(WordId word) const {
    if (word < runs_.front().start.size) return runs_.front().start;  // Where most ladders are.
    const auto starts_after = [](WordId id, const Run& run) { return id < run.start.first; };
    const Run& run = *(std::upper_bound(runs_.begin(), runs_.end(), word, starts_after) - 1);
    return run[(word - run.start.first) / run.start.size];
  }

  /// Calls visit(place) for each component of at least `least_size` words, the largest first.
  template <class Visit>
  void for_each(std::uint32_t least_size, Visit visit) const {
    for (const Run& run : runs_) {
      if (run.start.size < least_size) return;
      for (std::uint32_t number = 0; number < run.components; ++number) visit(run[number]);
    }
  }

 private:
  std::vector<Run> runs_;
  WordId end_of_rows_ = 0;
};

}  // namespace ladder
