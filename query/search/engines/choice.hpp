#pragma once

#include <ladder/search_options.hpp>

#include "query/index/index_data.hpp"
#include "query/search/engines/word_filter.hpp"

namespace ladder {

enum class EngineKind { table, labels, search, cheapest };

/// The one place where an engine is chosen, for ladders in `place`. An empty `place` stands for
/// several components.
///
/// Tables and labels know only the whole dictionary, so under a filter they may lead to a barred
/// word. They are chosen only if the caller `can_retry` by searching, and is likely not to have to.
inline EngineKind choose_engine(const IndexData& index, const Place& place, Cost cost,
                                const WordFilter& filter, bool can_retry) {
  if (cost != Cost::steps) return EngineKind::cheapest;
  const bool is_hopeful = filter.allows_all() || (can_retry && !filter.is_strict());
  if (!is_hopeful || place.size == 0) return EngineKind::search;
  if (place.has_table()) return EngineKind::table;
  return index.labels().serve(place) ? EngineKind::labels : EngineKind::search;
}

}  // namespace ladder
