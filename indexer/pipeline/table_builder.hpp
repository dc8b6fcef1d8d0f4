#pragma once

#include <cstdint>
#include <vector>

#include <ladder/indexer.hpp>

#include "common/format/layout.hpp"
#include "indexer/pipeline/word_graph.hpp"

namespace ladder {

/// The "runs" and "tables" sections.
struct Tables {
  std::vector<layout::Run> runs;
  std::vector<std::uint64_t> cells;
  std::uint64_t words = 0;       ///< In the components that have a table.
  std::uint64_t full_bytes = 0;  ///< The budget that would leave no table out.
};

/// Gives tables to the largest components that fit `options.max_table_bytes`.
Tables build_tables(const WordGraph& graph, const BuildOptions& options);

}  // namespace ladder
