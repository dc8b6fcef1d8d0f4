#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>

#include "query/index/index_data.hpp"
#include "query/search/plain_bfs.hpp"

namespace ladder {

/// A normalized word that a question is about. It need not be in the dictionary.
struct Subject {
  std::string_view word;
  WordId id = no_word;
};

/// The ids one step from `subject`, ascending.
inline std::vector<WordId> neighbors_of(const Index& index, const Subject& subject) {
  if (subject.id != no_word) {
    const auto listed = index.neighbor_ids(subject.id);
    return {listed.begin(), listed.end()};
  }
  std::vector<WordId> ids;
  for (const std::string_view word : index.neighbors(subject.word)) {
    if (const WordId id = Internals::data(index).words().find(word); id != no_word)
      ids.push_back(id);
  }
  std::ranges::sort(ids);
  return ids;
}

/// Runs `bfs` from `subject`, as far as `last_steps`.
inline void search_from(const Index& index, const Subject& subject, PlainBfs& bfs,
                        std::uint32_t last_steps = PlainBfs::unreached) {
  if (subject.id == no_word) return bfs.run(neighbors_of(index, subject), 1, last_steps);
  bfs.run({&subject.id, 1}, 0, last_steps);
}

}  // namespace ladder
