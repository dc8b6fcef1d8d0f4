#include "query/index/neighbor_finder.hpp"

#include <algorithm>
#include <array>

#include "common/words/moves.hpp"

namespace ladder {
namespace {

Letters read_alphabet(std::span<const char> section) {
  Letters alphabet;
  for (std::string_view rest{section.data(), section.size()}; !rest.empty();) {
    alphabet.push_back(rest.substr(0, rest.find('\n')));
    rest.remove_prefix(std::min(alphabet.back().size() + 1, rest.size()));
  }
  return alphabet;
}

}  // namespace

std::span<const WordId> NeighborFinder::of(const AnyWord& word) {
  if (word.listed()) return index_.graph().neighbors(word.id);
  found_.clear();
  index_.lettering().split(word.text, letters_);
  if (letters_.empty()) return found_;
  if (alphabet_.empty()) alphabet_ = read_alphabet(index_.contents().alphabet.items);

  const Moves& moves = index_.info().moves;
  for (std::size_t place = 0; place < letters_.size(); ++place) {
    if (moves.change) try_edit(place, 1, alphabet_);
    if (moves.add_drop) try_edit(place, 1, std::array{Letter{}});
  }
  for (std::size_t place = 0; moves.add_drop && place <= letters_.size(); ++place) {
    try_edit(place, 0, alphabet_);
  }
  if (moves.anagram) try_anagrams();
  if (moves.swap) try_swaps();

  // Repeats go by id, since a forged file can give two ids the same text.
  std::sort(found_.begin(), found_.end());
  found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
  index_.sort_alphabetically(found_);
  return found_;
}

/// Looks up the word with each replacement in place of `dropped` letters at `place`.
void NeighborFinder::try_edit(std::size_t place, std::size_t dropped,
                              std::span<const Letter> replacements) {
  pace_.spend(replacements.size());
  before_.clear();
  after_.clear();
  for (std::size_t i = 0; i < place; ++i) before_ += letters_[i];
  for (std::size_t i = place + dropped; i < letters_.size(); ++i) after_ += letters_[i];
  for (const Letter replacement : replacements) {
    candidate_.assign(before_).append(replacement).append(after_);
    restore_final_sigma(candidate_);
    keep_if_neighbor(index_.find_form(candidate_));
  }
}

void NeighborFinder::try_swaps() {
  for (std::size_t place = 1; place < letters_.size(); ++place) {
    std::swap(letters_[place - 1], letters_[place]);
    index_.lettering().join(letters_, candidate_);
    std::swap(letters_[place - 1], letters_[place]);
    keep_if_neighbor(index_.find_form(candidate_));
  }
}

void NeighborFinder::try_anagrams() {
  const std::uint32_t key = anagram_key(letters_);
  const auto items = index_.contents().anagrams.items;
  for (auto item = std::ranges::lower_bound(items, layout::anagram_item(key, 0));
       item != items.end() && *item <= layout::anagram_item(key, no_word); ++item) {
    keep_if_neighbor(static_cast<WordId>(*item));
  }
}

/// Keys collide, and a stray mark can join the letter put before it, so every find is confirmed.
void NeighborFinder::keep_if_neighbor(WordId id) {
  if (id >= index_.words().size()) return;
  index_.lettering().split(index_.words()[id], other_letters_);
  if (one_step_apart(letters_, other_letters_, index_.info().moves)) found_.push_back(id);
}

}  // namespace ladder
