#pragma once

#include <cstdint>
#include <span>

#include <ladder/index.hpp>

#include "query/index/index_data.hpp"

namespace ladder {

/// Which words a puzzle may show, by their roles. It refers to the index.
class Cast {
 public:
  /// Every word may play every part.
  Cast() = default;

  explicit Cast(const Index& index)
      : roles_{Internals::data(index).roles()},
        between_{index.info().has_familiar ? unsigned{layout::familiar} : 0U},
        end_{index.info().has_answers ? unsigned{layout::answer} : 0U} {}

  [[nodiscard]] bool bars_some() const { return !roles_.empty(); }
  [[nodiscard]] bool may_come_between(WordId word) const { return has(word, between_); }
  [[nodiscard]] bool may_end(WordId word) const { return has(word, end_); }

  /// `word` may be no_word.
  [[nodiscard]] bool is_sensitive(WordId word) const { return word != no_word && !has(word, 0); }

 private:
  [[nodiscard]] bool has(WordId word, unsigned role) const {
    return roles_.empty() || (roles_[word] & (role | layout::sensitive)) == role;
  }

  std::span<const std::uint8_t> roles_;
  unsigned between_ = 0;
  unsigned end_ = 0;
};

}  // namespace ladder
