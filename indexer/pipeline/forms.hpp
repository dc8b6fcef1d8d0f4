#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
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

}  // namespace ladder
