#include "query/export/marks.hpp"

#include "query/index/index_data.hpp"

namespace ladder {

Marks marks_of(const Index& index, std::string_view word, std::string_view before) {
  const Lettering& lettering = Internals::data(index).lettering();
  const Letters letters = lettering.written(word);
  Marks marks{std::string{word}, {letters.begin(), letters.end()}, {}, {}};
  if (before.empty() || !lettering.one_step_apart(before, word, index.info().moves)) return marks;

  marks.changed = lettering.changed_positions(before, word);
  if (const Letters old = lettering.written(before); old.size() > letters.size()) {
    // The reverse step adds the dropped letter, which gives its position.
    const std::size_t at = lettering.changed_positions(word, before).front();
    marks.dropped = Marks::Dropped{at, std::string{old[at]}};
  }
  return marks;
}

}  // namespace ladder
