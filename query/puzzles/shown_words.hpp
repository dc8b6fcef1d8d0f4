#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <ladder/index.hpp>

#include "query/index/index_data.hpp"
#include "query/search/engines/word_filter.hpp"

namespace ladder {

/// Which words a puzzle may show, by their roles and a list to avoid. It refers to the index.
class ShownWords {
 public:
  /// Every word may be shown anywhere.
  ShownWords() = default;

  explicit ShownWords(const Index& index, std::span<const std::string> avoid = {})
      : roles_{Internals::data(index).roles()},
        between_{index.info().has_familiar ? layout::familiar : layout::Role{}},
        end_{index.info().has_answers ? layout::answer : layout::Role{}} {
    for (const std::string& word : avoid) {
      if (const auto id = index.find(word)) avoided_.push_back(*id);
    }
    std::ranges::sort(avoided_);
  }

  void allow_unfamiliar() { between_ = 0; }

  [[nodiscard]] bool bars_some() const { return !roles_.empty() || !avoided_.empty(); }
  [[nodiscard]] bool may_come_between(WordId word) const { return is_known(word) && !avoids(word); }
  [[nodiscard]] bool may_end(WordId word) const { return has(word, end_) && !avoids(word); }
  [[nodiscard]] bool avoids(WordId word) const {
    return std::ranges::binary_search(avoided_, word);
  }

  /// Whether it is sensitive or avoided. `word` may be no_word.
  [[nodiscard]] bool bars(WordId word) const {
    return word != no_word && (!has(word, 0) || avoids(word));
  }

  /// Whether a player is expected to think of it: it is familiar, and not sensitive.
  [[nodiscard]] bool is_known(WordId word) const { return has(word, between_); }
  [[nodiscard]] WordFilter known_words() const {
    WordFilter filter;
    filter.roles = roles_;
    filter.needed_roles = between_;
    filter.barred_roles = layout::sensitive;
    return filter;
  }

 private:
  [[nodiscard]] bool has(WordId word, unsigned role) const {
    return roles_.empty() || (roles_[word] & (role | layout::sensitive)) == role;
  }

  std::span<const std::uint8_t> roles_;
  std::vector<WordId> avoided_;
  std::uint8_t between_ = 0;
  std::uint8_t end_ = 0;
};

}  // namespace ladder
