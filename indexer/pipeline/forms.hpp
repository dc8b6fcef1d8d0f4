#pragma once

// The words as find_edges compares them.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <ladder/word_list.hpp>

#include "common/words/lettering.hpp"

namespace ladder {

/// The distinct forms of the words of a list, numbered from 0. Without sounds they are the words.
/// It refers to the list.
class Forms {
 public:
  /// Throws Error (bad_list) for a word that lacks its sounds.
  explicit Forms(const WordList& words);

  [[nodiscard]] const Lettering& lettering() const { return lettering_; }
  [[nodiscard]] std::size_t size() const { return sounds_ ? homophones_.size() : words_.size(); }

  [[nodiscard]] std::string_view operator[](std::size_t number) const {
    return sounds_ ? words_.sounds(homophones_[number].front()) : words_[number];
  }

  [[nodiscard]] std::optional<std::size_t> find(std::string_view form) const;

  /// The positions of the words of each form. Empty without sounds.
  [[nodiscard]] const std::vector<std::vector<std::uint32_t>>& homophones() const {
    return homophones_;
  }

 private:
  const WordList& words_;
  Lettering lettering_;
  bool sounds_;
  std::vector<std::vector<std::uint32_t>> homophones_;
  std::unordered_map<std::string_view, std::size_t> numbers_;
};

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
