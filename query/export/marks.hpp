#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>

namespace ladder {

/// A word's letters, and what one step did to them: all that a client needs to draw its tiles.
struct Marks {
  struct Dropped {
    std::size_t at = 0;  ///< Its position in the previous word.
    std::string letter;
  };

  std::string word;                  ///< Normalized.
  std::vector<std::string> letters;  ///< In reading order. On an index of sounds, its phonemes.
  std::vector<std::size_t> changed;  ///< The positions that the step changed, added or moved.
  std::optional<Dropped> dropped;
};

/// Both words must be normalized. Nothing is marked unless `before` is one step from `word`.
Marks marks_of(const Index& index, std::string_view word, std::string_view before = {});

}  // namespace ladder
