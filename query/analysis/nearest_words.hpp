#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <ladder/rules.hpp>

#include "query/analysis/word_tries.hpp"

namespace ladder {

/// The other words that are nearest to one word by Levenshtein distance, but for its homophones.
struct NearestWords {
  static constexpr std::uint32_t wanted = 20;

  std::uint32_t count = 0;  ///< Fewer than `wanted` only if the dictionary has no more.
  std::uint32_t total_distance = 0;
  std::vector<WordId> one_change_away;  ///< All of them.
  std::uint32_t one_addition_away = 0;
  std::uint32_t one_deletion_away = 0;
  std::uint32_t one_swap_away = 0;  ///< Though their distance is 2.
};

/// The nearest words of each of `words`, which all have the same number of letters, at most
/// max_letters. It is fastest when they are many, and in alphabetical order.
std::vector<NearestWords> find_nearest_words(const WordTries& tries,
                                             std::span<const std::string_view> words);

}  // namespace ladder
