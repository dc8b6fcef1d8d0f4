#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "query/index/index_data.hpp"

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
inline Marks marks_of(const Index& index, std::string_view word, std::string_view before = {}) {
  const Lettering& lettering = Internals::data(index).lettering();
  const Letters letters = lettering.display_letters(word);
  Marks marks{std::string{word}, {letters.begin(), letters.end()}, {}, {}};
  if (before.empty() || !lettering.one_step_apart(before, word, index.info().moves)) return marks;

  marks.changed = lettering.changed_positions(before, word);
  if (const Letters old = lettering.display_letters(before); old.size() > letters.size()) {
    // The reverse step adds the dropped letter, which gives its position.
    const std::size_t at = lettering.changed_positions(word, before).front();
    marks.dropped = Marks::Dropped{at, std::string{old[at]}};
  }
  return marks;
}

}  // namespace ladder
