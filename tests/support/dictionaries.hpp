#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <set>
#include <string>

#include "tests/support/fixtures.hpp"
#include "tests/support/reference.hpp"

namespace ladder::test {

/// `count` distinct words from the first `alphabet` letters, in alphabetical order.
inline Words random_words(std::uint64_t seed, std::size_t count, std::size_t alphabet,
                          std::size_t min_letters, std::size_t max_letters) {
  std::mt19937_64 random{seed};
  std::set<std::string> words;
  while (words.size() < count) {
    std::string word(min_letters + random() % (max_letters - min_letters + 1), 'a');
    for (char& letter : word) letter = static_cast<char>('a' + random() % alphabet);
    words.insert(word);
  }
  return {words.begin(), words.end()};
}

/// A dictionary with ranks, whose largest component needs more than one block of 512 searches.
struct LargeDictionary {
  LargeDictionary() {
    std::mt19937_64 random{2};
    for (const std::string& word : words) {
      frequencies[word] = static_cast<double>(1 + random() % 500);
      list.add(word, frequencies[word]);
    }
  }

  Words words = random_words(1, 700, 8, 4, 4);
  Frequencies frequencies;
  WordList list;
};

}  // namespace ladder::test
