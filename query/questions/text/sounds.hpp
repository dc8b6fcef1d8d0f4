#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

#include <ladder/index.hpp>

#include "query/index/index_data.hpp"
#include "query/questions/text/json.hpp"

namespace ladder {

/// On an index of sounds, adds a field with the phonemes of a word, as in "K AE T", or with those
/// of each of some words. They are normalized, and one that is not in the dictionary has "".
template <class Words>
JsonObject& add_sounds(JsonObject& object, const Index& index, const Words& words,
                       std::string_view name = "sounds") {
  if (!index.info().spelling.sounds) return object;
  const Lettering& lettering = Internals::data(index).lettering();
  if constexpr (std::is_convertible_v<const Words&, std::string_view>) {
    return object.add(name, lettering.form(words));
  } else {
    std::vector<std::string_view> sounds;
    sounds.reserve(words.size());
    for (const auto& word : words) sounds.push_back(lettering.form(word));
    return object.add(name, sounds);
  }
}

}  // namespace ladder
