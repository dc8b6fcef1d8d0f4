#pragma once

#include <string_view>

#include "common/format/word_table.hpp"

namespace ladder {

/// A normalized word that need not be in the dictionary. Among ids, an unlisted one is no_word.
struct AnyWord {
  std::string_view text;
  WordId id = no_word;

  [[nodiscard]] bool listed() const { return id != no_word; }
};

}  // namespace ladder
