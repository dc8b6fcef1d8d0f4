#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ladder/indexer.hpp>

#include "common/format/layout.hpp"
#include "common/graph/graph.hpp"

namespace ladder {

/// The "lstarts" and "labels" sections.
struct LabelSections {
  std::vector<std::uint32_t> starts;
  std::vector<std::uint32_t> cells;
  LabelSummary summary;
};

/// Gives hub labels to the largest components without a table where they pay, and fit
/// `options.max_label_bytes`. With no budget, it only looks for components where they might pay.
LabelSections build_labels(Graph graph, std::span<const layout::Run> runs,
                           const BuildOptions& options);

}  // namespace ladder
