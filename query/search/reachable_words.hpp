#pragma once

#include <span>
#include <vector>

#include <ladder/searcher.hpp>

#include "query/index/index_data.hpp"
#include "query/search/end.hpp"
#include "query/search/word_filter.hpp"

namespace ladder {

/// `start`, whose neighbors are given, and every word that a ladder from it reaches: by steps, then
/// alphabetically. A word that `filter` bars may end a ladder, so it is listed, but not passed.
std::vector<Distance> reachable_words(const IndexData& index, const WordFilter& filter,
                                      const End& start, std::span<const WordId> neighbors);

}  // namespace ladder
