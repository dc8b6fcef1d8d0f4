#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>

namespace ladder {

struct NearWord {
  std::string_view word;       ///< Valid as long as the index.
  std::uint32_t distance = 0;  ///< The fewest letters to change, add or drop: Levenshtein's.

  bool operator==(const NearWord&) const = default;
};

/// The `limit` dictionary words nearest to `word`, by distance and then alphabetically, whatever
/// the index's moves. The word itself and its homophones are left out, and a word with no letters
/// has none. An index's first call takes a pass over its words. Any thread may call it.
/// Throws as Index does.
std::vector<NearWord> nearest(const Index& index, std::string_view word, std::uint64_t limit = 20);

}  // namespace ladder
