#pragma once

#include <algorithm>
#include <cstdint>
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
  /// Checks that the runs account for exactly the words and the tables of `contents`.
  ComponentMap(const layout::Contents& contents, const MappedArchive& file) {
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
      end_of_tables_ = static_cast<WordId>(first);
      cells += run.components * layout::table_cells(run.component_size);
    }
    file.expect(first == words, "some of its words are in no component");
    file.expect(cells == contents.tables.items.size(), "its tables have the wrong size");
  }

  [[nodiscard]] Place of(WordId word) const {
    if (word < runs_.front().start.size) return runs_.front().start;  // The most common case.
    const auto starts_after = [](WordId id, const Run& run) { return id < run.start.first; };
    const Run& run = *(std::upper_bound(runs_.begin(), runs_.end(), word, starts_after) - 1);
    return run[(word - run.start.first) / run.start.size];
  }

  /// No word from this id on has a table.
  [[nodiscard]] WordId end_of_tables() const { return end_of_tables_; }

  /// Calls visit(place) for each component of at least `least_size` words, the largest first.
  void for_each(std::uint32_t least_size, auto visit) const {
    for (const Run& run : runs_) {
      if (run.start.size < least_size) return;
      for (std::uint32_t number = 0; number < run.components; ++number) visit(run[number]);
    }
  }

 private:
  /// Consecutive components of one size.
  struct Run {
    Place start;  ///< The first of them.
    std::uint32_t components;

    [[nodiscard]] Place operator[](std::uint32_t number) const {
      const std::uint64_t cells = start.has_table() ? layout::table_cells(start.size) : 0;
      return {{start.first + number * start.size, start.size}, start.first_cell + number * cells};
    }
  };

  std::vector<Run> runs_;
  WordId end_of_tables_ = 0;
};

}  // namespace ladder
