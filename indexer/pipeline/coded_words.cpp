#include "indexer/pipeline/coded_words.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "common/os/cancel.hpp"

namespace ladder {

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
