#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "query/questions/dictionary.hpp"

namespace ladder {

/// The par of a setter's own puzzle is the shortest ladder whose words in between are familiar and
/// not sensitive. Returns its length if the verdict is on a legal ladder that is shorter still.
inline std::optional<std::size_t> beaten_par(Dictionary& dictionary, const Verdict& verdict) {
  const Index& index = dictionary.index();
  const auto& words = verdict.words;
  const auto counts_for_par = [&](const std::string& word) {
    const Roles roles = index.roles(*index.find(word));
    return roles.familiar && !roles.sensitive;
  };
  if (!verdict.valid() || words.size() < 3 || !index.info().has_familiar ||
      std::all_of(words.begin() + 1, words.end() - 1, counts_for_par)) {
    return std::nullopt;
  }
  const SearchOptions options{.only_familiar = true, .avoid_sensitive = index.info().has_sensitive};
  const std::size_t par = Dictionary::Loan {
    dictionary, &options
  } -> length(words.front(), words.back());
  return par > words.size() ? std::optional{par} : std::nullopt;
}

}  // namespace ladder
