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

/// The nth of 8,192 Chinese letters, which are not in alphabetical order.
inline std::string chinese_letter(std::size_t number) {
  const std::size_t code = number * 2477 % 8192;
  return {static_cast<char>(0xE5 + code / 4096), static_cast<char>(0x80 + code / 64 % 64),
          static_cast<char>(0x80 + code % 64)};
}

/// Words that are the branches of a tree, eight at each fork. Search is slow there, and hub labels
/// are small.
inline Words bushy_graph(std::size_t count) {
  Words words;
  for (std::size_t fork = 1; fork <= count; ++fork) {
    bool is_odd = false;
    for (std::size_t above = fork; above > 0; above = (above - 1) / 8) is_odd = !is_odd;
    const std::size_t parent = (fork - 1) / 8;
    words.push_back(chinese_letter(is_odd ? parent : fork) +
                    chinese_letter(is_odd ? fork : parent));
  }
  return words;
}

/// Six-letter words that make a cube of `side` words each way, where a search spreads widely.
inline Words lattice_graph(int side) {
  const auto stair = [](int step) {
    return std::string{static_cast<char>('a' + step / 2), static_cast<char>('a' + (step + 1) / 2)};
  };
  Words words;
  for (int at = 0; at < side * side * side; ++at) {
    words.push_back(stair(at % side) + stair(at / side % side) + stair(at / side / side));
  }
  return words;
}

/// Two-letter Chinese words that make long components, of two or three words a link, in no
/// alphabetical order. The first of the `chains` is closed into a ring.
inline Words long_graph(std::uint64_t seed, std::size_t chains, std::size_t links) {
  std::mt19937_64 random{seed};
  const auto letter = chinese_letter;
  Words words{letter(0) + letter(links - 1)};
  for (std::size_t link = 0; link < chains * links; ++link) {
    words.push_back(letter(link) + letter(link));
    if (link % links == 0) continue;
    words.push_back(letter(link) + letter(link - 1));
    if (random() % 3 == 0) words.push_back(letter(link - 1) + letter(link));
  }
  return words;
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
