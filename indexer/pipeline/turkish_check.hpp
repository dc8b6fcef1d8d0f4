#pragma once

#include <cstdint>
#include <string_view>

#include <ladder/rules.hpp>

#include "common/words/letters.hpp"

namespace ladder {

/// Detects a Turkish or Azerbaijani word list, in which I is the capital of ı and not of i.
class TurkishCheck {
 public:
  static constexpr std::string_view problem = "has İ or ı, so its I is not the capital of i";

  /// Takes each entry that is kept as a word, before it is normalized.
  void add(std::string_view entry) {
    const auto has = [&](auto letter) { return entry.find(letter) != std::string_view::npos; };
    ++entries_;
    if (!is_ascii(entry) && (has("İ") || has("ı"))) ++turkish_;
    const bool starts_in_lower_case = entry[0] >= 'a' && entry[0] <= 'z';
    has_capital_i_ = has_capital_i_ || (!starts_in_lower_case && has('I'));
  }

  /// Whether the list looks Turkish and `spelling` is not. A few Turkish names are not enough.
  [[nodiscard]] bool is_undeclared(const Spelling& spelling) const {
    return 100 * turkish_ > entries_ && !spelling.turkish;
  }

  /// Whether `spelling` would then lower-case an I to the wrong letter, which must stop the build.
  [[nodiscard]] bool is_misread(const Spelling& spelling) const {
    return is_undeclared(spelling) && has_capital_i_ && !spelling.keep_case;
  }

 private:
  std::uint64_t entries_ = 0;
  std::uint64_t turkish_ = 0;
  bool has_capital_i_ = false;
};

}  // namespace ladder
