#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <ladder/rules.hpp>

namespace ladder {

/// Which words a ladder may use between its ends. By default, all of them.
struct WordFilter {
  std::vector<WordId> avoided;           ///< Sorted.
  std::span<const std::uint32_t> ranks;  ///< Empty unless `top` applies.
  std::uint32_t top = 0;

  [[nodiscard]] bool allows_all() const { return avoided.empty() && ranks.empty(); }

  [[nodiscard]] bool allows(WordId word) const {
    return (ranks.empty() || ranks[word] <= top) && !std::ranges::binary_search(avoided, word);
  }
};

}  // namespace ladder
