// The checks that opening an index leaves out, because they take time and safety needs none of
// them.

#include <algorithm>
#include <functional>

#include <ladder/index.hpp>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "query/index/index_data.hpp"

namespace ladder {
namespace {

void verify_word(const IndexData& index, const Place& place, WordId id) {
  check_cancelled();
  const MappedArchive& file = index.file();
  const WordTable& words = index.words();
  // What depends on letters can be checked only if they are what the indexer took them to be.
  const auto may_differ = [&words, version = index.contents().unicode.items](WordId word) {
    return !splits_alike(words[word], {version.data(), version.size()});
  };
  file.expect(words.find(words[id]) == id, "one of its words cannot be looked up");
  file.expect(index.info().spelling.sounds || may_differ(id) ||
                  index.find_form(index.lettering().form(words[id])) == id,
              "one of its words cannot be looked up by its letters");
  file.expect(id == place.first || words[id - 1] < words[id], "its words are out of order");

  const auto neighbors = index.graph().neighbors(id);
  file.expect(std::ranges::adjacent_find(neighbors, std::greater_equal{}) == neighbors.end(),
              "a list of neighbors is out of order");
  for (const WordId neighbor : neighbors) {
    file.expect(std::ranges::binary_search(index.graph().neighbors(neighbor), id),
                "an edge goes one way only");
    file.expect(
        neighbor < id || may_differ(id) || may_differ(neighbor) ||
            index.lettering().one_step_apart(words[id], words[neighbor], index.info().moves),
        "an edge joins words that are not one step apart");
  }

  if (index.labels().serve(place)) static_cast<void>(index.labels().of(id, place.size));
  if (!place.has_table()) return;
  file.expect(layout::residue(index.tables().row(place, id), id - place.first) == 0,
              "its tables put a word at a distance from itself");
  static_cast<void>(index.hops().row(place, id));
}

}  // namespace

void Index::verify() const {
  data_->file().check_every_section();
  static_cast<void>(data_->hops());  // Even where no word has a table.
  data_->components().for_each(1, [this](const Place& place) {
    for (WordId id = place.first; place.contains(id); ++id) verify_word(*data_, place, id);
  });
  for (WordId id = 0; id < size(); ++id) static_cast<void>(definition(id));
  const auto is_rank = [this](std::uint32_t rank) { return rank >= 1 && rank <= size(); };
  data_->file().expect(std::ranges::all_of(data_->contents().ranks.items, is_rank),
                       "a rank is out of range");
}

}  // namespace ladder
