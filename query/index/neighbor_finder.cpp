#include "query/index/neighbor_finder.hpp"

#include <algorithm>
#include <utility>

#include "common/words/lettering.hpp"

namespace ladder {

std::span<const WordId> NeighborFinder::of(const AnyWord& word) {
  if (word.listed()) return index_.graph().neighbors(word.id);
  found_.clear();
  const Lettering& lettering = index_.lettering();
  const bool is_bytes = lettering.is_plain() && is_ascii(word.text);
  letters_.clear();
  if (is_bytes) {
    for (const char& byte : word.text) letters_.emplace_back(&byte, 1);
  } else {
    lettering.split(word.text, letters_);
  }
  if (letters_.empty()) return found_;
  if (alphabet_.empty()) alphabet_ = index_.alphabet();

  const Moves& moves = index_.info().moves;
  const std::ptrdiff_t size = std::ssize(letters_);
  if (moves.change) try_every_letter(size);
  if (moves.add_drop) try_every_letter(size + 1);
  if (moves.anagram) try_anagrams();
  for (std::ptrdiff_t position = 0; moves.add_drop && position < size; ++position) {
    edited_ = letters_;
    edited_.erase(edited_.begin() + position);
    try_edited();
  }
  for (std::ptrdiff_t position = 1; moves.swap && position < size; ++position) {
    edited_ = letters_;
    std::swap(edited_[position - 1], edited_[position]);
    try_edited();
  }

  // Hashes collide, and a combining mark can merge with a new letter, so each match is verified.
  std::erase_if(found_, [&](WordId id) {
    if (id >= index_.words().size()) return true;
    const std::string_view other = index_.words()[id];
    if (is_bytes && moves.change && ascii_hamming(word.text, other) == 1U) return false;
    if (is_bytes && is_ascii(other)) return !lettering.one_step_apart(word.text, other, moves);
    lettering.split(other, edited_);
    return !one_step_apart(letters_, edited_, moves);
  });
  // Duplicates are found by id, since a forged file can give two ids the same text.
  std::sort(found_.begin(), found_.end());
  found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
  if (found_.size() > 1 && !index_.components().of(found_.front()).contains(found_.back())) {
    index_.sort_alphabetically(found_);
  }
  return found_;
}

/// Tries every change of a letter, or every insertion if `length` is one more than the word's.
void NeighborFinder::try_every_letter(std::ptrdiff_t length) {
  if (index_.gaps().find(letters_, length, alphabet_.size(), found_)) return;
  for (std::ptrdiff_t position = 0; position < length; ++position) {
    poller_.add_work(alphabet_.size() * length);
    edited_ = letters_;
    if (length > std::ssize(letters_)) edited_.emplace(edited_.begin() + position);
    for (const Letter letter : alphabet_) {
      edited_[position] = letter;
      try_edited();
    }
  }
}

void NeighborFinder::try_edited() {
  index_.lettering().join(edited_, form_);
  if (forms_ == nullptr) forms_ = &index_.forms();
  forms_->find_if(form_, hash_text(form_), [this](WordId word) {
    found_.push_back(word);
    return false;  // Homophones share a form.
  });
}

void NeighborFinder::try_anagrams() {
  const std::uint32_t key = anagram_key(letters_);
  const auto items = index_.contents().anagrams.items;
  for (auto item = std::ranges::lower_bound(items, layout::anagram_item(key, 0));
       item != items.end() && *item <= layout::anagram_item(key, no_word); ++item) {
    found_.push_back(static_cast<WordId>(*item));
  }
}

}  // namespace ladder
