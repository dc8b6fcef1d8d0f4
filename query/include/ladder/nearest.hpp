#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>

namespace ladder {

struct NearWord {
  std::string_view word;       ///< Valid as long as any copy of the Index exists.
  std::uint32_t distance = 0;  ///< The Levenshtein distance, in letters.

  bool operator==(const NearWord&) const = default;
};

/// The `limit` dictionary words nearest to `word`, by distance and then alphabetically, regardless
/// of the index's moves. The word and its homophones are left out, and a word with no letters gets
/// no results. The first call on an index builds a cache of its words. Thread-safe. Throws Error
/// (invalid_word) as Index does.
std::vector<NearWord> nearest(const Index& index, std::string_view word, std::uint64_t limit = 20);

}  // namespace ladder
