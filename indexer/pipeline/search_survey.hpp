#pragma once

#include <cstdint>

#include "common/graph/graph.hpp"

namespace ladder {

/// What ladders in one component are like, from searches from a few of its words.
struct SearchSurvey {
  /// `graph` is connected, and has an edge.
  explicit SearchSurvey(Graph graph);

  /// The most entries that a label may have, on average, for labels to give a ladder much sooner
  /// than search does. It may be negative.
  [[nodiscard]] double paying_entries() const;

  double steps = 0;                          ///< Of a ladder, on average.
  double edges_tried = 0;                    ///< By a search from both of its ends.
  double degree = 0;                         ///< Of the word at the end of an edge.
  std::uint32_t radius = ~std::uint32_t{0};  ///< Some word has every word within so many steps.
};

}  // namespace ladder
