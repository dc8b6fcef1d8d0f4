#include "indexer/pipeline/forms.hpp"

#include <algorithm>
#include <array>

#include <ladder/error.hpp>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"

namespace ladder {

Forms::Forms(const WordList& words)
    : words_{words}, lettering_{words.spelling()}, sounds_{words.spelling().sounds} {
  for (std::uint32_t position = 0; sounds_ && position < words.size(); ++position) {
    check_cancelled(position);
    if (words.sounds(position).empty()) {
      throw Error{ErrorCode::bad_list,
                  quote(words[position]) + " has no sounds. Give each word its pronunciation."};
    }
    const auto [found, is_new] = numbers_.try_emplace(words.sounds(position), homophones_.size());
    if (is_new) homophones_.emplace_back();
    homophones_[found->second].push_back(position);
  }
}

std::optional<std::size_t> Forms::find(std::string_view form) const {
  if (!sounds_) return words_.find(form);
  const auto found = numbers_.find(form);
  if (found == numbers_.end()) return std::nullopt;
  return found->second;
}

std::vector<std::vector<std::uint32_t>> group_by_length(const Forms& words) {
  std::vector<std::vector<std::uint32_t>> groups;
  for (std::uint32_t position = 0; position < words.size(); ++position) {
    check_cancelled(position);
    const std::size_t letters = words.lettering().count(words[position]);
    if (letters >= groups.size()) groups.resize(letters + 1);
    groups[letters].push_back(position);
  }
  return groups;
}

CodedWords code_words(const Forms& words, std::span<const std::uint32_t> positions,
                      std::size_t letters) {
  // An ASCII letter is its own code. The others are numbered as they appear.
  constexpr std::size_t ascii = 128;
  std::array<bool, ascii> ascii_used{};
  std::unordered_map<Letter, std::uint32_t> others;
  const auto code_of_byte = [&](char byte) {
    const auto code = static_cast<unsigned char>(byte);
    ascii_used[code] = true;
    return std::uint32_t{code};
  };
  const auto code_of_letter = [&](Letter letter) {
    if (letter.size() == 1) return code_of_byte(letter.front());
    return others.try_emplace(letter, ascii + others.size()).first->second;
  };

  CodedWords coded{letters, {}, {}};
  grow_cancellably(coded.codes, positions.size() * letters);
  auto out = coded.codes.begin();
  Letters split;
  Pace pace;
  for (const std::uint32_t position : positions) {
    pace.spend(letters);
    const std::string_view word = words[position];
    if (word.size() == letters) {
      out = std::transform(word.begin(), word.end(), out, code_of_byte);
    } else {
      words.lettering().split(word, split);
      out = std::transform(split.begin(), split.end(), out, code_of_letter);
    }
  }

  for (std::size_t code = 0; code < ascii; ++code) {
    if (ascii_used[code]) coded.alphabet.emplace_back(1, static_cast<char>(code));
  }
  for (const auto& other : others) coded.alphabet.emplace_back(other.first);
  return coded;
}

}  // namespace ladder
