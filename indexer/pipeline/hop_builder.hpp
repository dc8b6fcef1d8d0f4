#pragma once

#include <cstdint>
#include <vector>

#include <ladder/indexer.hpp>

#include "common/graph/graph.hpp"
#include "indexer/pipeline/table_builder.hpp"

namespace ladder {

/// The "hops" section, for as many of the components that have a table, in order, as fit in what
/// the tables leave of `options.max_table_bytes`.
std::vector<std::uint64_t> build_hops(const Graph& graph, const Tables& tables,
                                      const BuildOptions& options);

}  // namespace ladder
