#include "tests/support/random_dictionary.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

struct Shape {
  std::size_t alphabet_size;
  std::size_t min_letters;
  std::size_t max_letters;
  std::size_t draws;
};

// Seven sets of moves, six shapes and five scripts: 210 seeds make every combination.
constexpr std::array<Shape, 6> shapes{{
    {4, 3, 3, 70},   // One dense component.
    {5, 4, 4, 150},  // Long ladders, and small components beside a large one.
    {3, 1, 5, 160},  // Several lengths.
    {5, 2, 4, 40},   // Fragments, for outside words to bridge.
    {2, 7, 9, 170},  // Words on both sides of eight bytes, and many anagrams.
    {4, 3, 4, 140},
}};

constexpr std::array<std::string_view, 5> scripts{
    "a b e m z q",
    "z y a c d b",
    "к о т я ё ж",
    "a é 中 𐐨 z ß",             // One to four bytes a letter.
    "q q\u0301 x x\u0323 n w",  // Marks that compose with nothing.
};

Moves moves_of(std::uint64_t seed) {
  const std::uint64_t bits = seed % 7 + 1;
  return {.change = (bits & 1) != 0, .add_drop = (bits & 2) != 0, .anagram = (bits & 4) != 0};
}

}  // namespace

RandomDictionary::RandomDictionary(std::uint64_t seed) : RandomDictionary{seed, moves_of(seed)} {}

RandomDictionary::RandomDictionary(std::uint64_t seed, const Moves& moves)
    : seed_{seed}, random_{seed}, moves_{moves}, alphabet_{split(scripts[seed % scripts.size()])} {
  const Shape& shape = shapes[seed % shapes.size()];
  alphabet_.resize(shape.alphabet_size + 1);
  min_letters_ = shape.min_letters;
  max_letters_ = shape.max_letters;
  for (std::size_t draw = 0; draw < shape.draws; ++draw) {
    const std::string word = spell(shape.alphabet_size);
    if (std::find(words_.begin(), words_.end(), word) != words_.end()) continue;
    if (words_.empty() || below(8) != 0) frequencies_[word] = static_cast<double>(1 + below(12));
    words_.push_back(word);
  }
}

WordList RandomDictionary::list() const {
  WordList list;
  for (const std::string& word : words_) {
    list.add(word,
             frequencies_.contains(word) ? std::optional{frequencies_.at(word)} : std::nullopt);
  }
  return list;
}

Index RandomDictionary::index(std::uint64_t table_bytes) const {
  return index_of(list(), {.moves = moves_, .max_table_bytes = table_bytes, .threads = 1});
}

std::string RandomDictionary::describe() const {
  return "seed " + std::to_string(seed_) + ", moves " + to_string(moves_) + ": " + join(words_);
}

std::string RandomDictionary::any_word() {
  if (below(2) == 0) return listed_word();
  return spell(below(4) == 0 ? alphabet_.size() : alphabet_.size() - 1);
}

std::string RandomDictionary::spell(std::size_t alphabet_size) {
  std::string word;
  const std::size_t letters = min_letters_ + below(max_letters_ - min_letters_ + 1);
  for (std::size_t i = 0; i < letters; ++i) word += alphabet_[below(alphabet_size)];
  return word;
}

}  // namespace ladder::test
