#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <ladder/rules.hpp>

namespace ladder {

/// Which words a ladder may use between its ends. By default, all of them.
struct WordFilter {
  std::vector<bool> avoided;  ///< A bit for each id from `first_avoided` to the last avoided one.
  WordId first_avoided = 0;
  std::span<const std::uint32_t> ranks;  ///< Empty unless `top` applies.
  std::uint32_t top = 0;
  std::span<const std::uint8_t> roles;  ///< Empty unless one of the next two has a layout::Role.
  std::uint8_t needed_roles = 0;
  std::uint8_t excluded_roles = 0;

  [[nodiscard]] bool avoids(WordId word) const {
    return word - first_avoided < avoided.size() && avoided[word - first_avoided];
  }

  [[nodiscard]] bool allows_all() const {
    return avoided.empty() && ranks.empty() && roles.empty();
  }

  /// Whether it may exclude most words. Then a search is short, and a table seldom helps.
  [[nodiscard]] bool is_strict() const { return !ranks.empty() || needed_roles != 0; }

  /// Ranks and roles are unpredictable, so it does not branch on them.
  [[nodiscard]] bool allows(WordId word) const {
    bool allowed = !avoids(word);
    if (!ranks.empty()) allowed &= ranks[word] <= top;
    if (!roles.empty()) allowed &= (roles[word] & (needed_roles | excluded_roles)) == needed_roles;
    return allowed;
  }

  [[nodiscard]] bool allows(std::span<const WordId> words) const {
    return std::ranges::all_of(words, [this](WordId word) { return allows(word); });
  }
};

}  // namespace ladder
