#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "indexer/pipeline/forms.hpp"

namespace ladder {

/// The words of one length, with a number for each letter. Equal letters have equal numbers.
struct CodedWords {
  std::size_t letters = 0;
  std::vector<std::uint32_t> codes;   ///< One word after another.
  std::vector<std::string> alphabet;  ///< The distinct letters, in no particular order.

  [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t word) const {
    return {codes.data() + word * letters, letters};
  }
};

/// The positions of the words of each length: element n lists those of n letters.
std::vector<std::vector<std::uint32_t>> group_by_length(const Forms& words);

/// Codes the words at `positions`, each of which has `letters` letters.
CodedWords code_words(const Forms& words, std::span<const std::uint32_t> positions,
                      std::size_t letters);

}  // namespace ladder
