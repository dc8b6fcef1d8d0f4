#pragma once

#include <string_view>

#include "common/format/word_table.hpp"

namespace ladder {

/// A normalized word at one end of a ladder. In a Path or in Layers, an unlisted end is no_word.
struct End {
  std::string_view text;
  WordId id = no_word;

  [[nodiscard]] bool listed() const { return id != no_word; }
};

}  // namespace ladder
