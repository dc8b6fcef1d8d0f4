#include "query/analysis/corrections.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "query/index/index_data.hpp"

namespace ladder {

std::vector<NearWord> corrections(const Index& index, std::string_view word, std::uint64_t limit) {
  // nearest() breaks ties alphabetically, so it must give many more than are wanted.
  constexpr std::uint64_t candidates = 1000;
  std::vector<NearWord> found = nearest(index, word, std::max(limit, candidates));

  const std::string typed = index.normalize(word);
  Letters characters = Lettering{}.written(typed);
  for (std::size_t i = 1; i < characters.size(); ++i) {
    if (characters[i - 1] == characters[i]) continue;
    std::string swapped;
    std::swap(characters[i - 1], characters[i]);
    Lettering{}.join(characters, swapped);
    std::swap(characters[i - 1], characters[i]);
    if (const std::optional<WordId> id = index.find(swapped)) {
      std::erase_if(found, [&](const NearWord& other) { return other.word == index.word(*id); });
      found.push_back({index.word(*id), 1});
    }
  }

  const auto id_of = [&](const NearWord& other) { return index.find(other.word).value_or(0); };
  std::erase_if(found, [&](const NearWord& other) { return index.roles(id_of(other)).sensitive; });
  std::ranges::sort(found, {}, [&](const NearWord& other) {
    return std::tuple{other.distance, index.rank(id_of(other)), other.word};
  });
  if (found.size() > limit) found.resize(static_cast<std::size_t>(limit));
  return found;
}

}  // namespace ladder
