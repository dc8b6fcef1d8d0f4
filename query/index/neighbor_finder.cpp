#include "query/index/neighbor_finder.hpp"

#include <algorithm>
#include <array>

#include "common/words/lettering.hpp"

namespace ladder {

std::span<const WordId> NeighborFinder::of(const AnyWord& word) {
  if (word.listed()) return index_.graph().neighbors(word.id);
  found_.clear();
  index_.lettering().split(word.text, letters_);
  if (letters_.empty()) return found_;
  if (alphabet_.empty()) alphabet_ = index_.alphabet();
  if (sounds_ == nullptr && index_.info().spelling.sounds) sounds_ = &index_.sounds().forms();

  const Moves& moves = index_.info().moves;
  if (moves.change) try_every_letter(1);
  if (moves.add_drop) try_every_letter(0);
  for (std::size_t place = 0; moves.add_drop && place < letters_.size(); ++place) {
    try_edit(place, 1, std::array{Letter{}});
  }
  if (moves.anagram) try_anagrams();
  if (moves.swap) try_swaps();

  // Repeats go by id, since a forged file can give two ids the same text.
  std::erase_if(found_, [&](WordId id) { return !is_neighbor(word.text, id); });
  std::sort(found_.begin(), found_.end());
  found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
  if (found_.size() > 1 && !index_.components().of(found_.front()).contains(found_.back())) {
    index_.sort_alphabetically(found_);
  }
  return found_;
}

/// Puts any letter at each place, instead of `dropped` letters.
void NeighborFinder::try_every_letter(std::size_t dropped) {
  const std::size_t places = letters_.size() + 1 - dropped;
  if (const GapTable* const table = index_.gaps().table(places, alphabet_.size())) {
    return table->find(letters_, found_);
  }
  for (std::size_t place = 0; place < places; ++place) try_edit(place, dropped, alphabet_);
}

/// Looks up the word with each replacement in place of `dropped` letters at `place`.
void NeighborFinder::try_edit(std::size_t place, std::size_t dropped,
                              std::span<const Letter> replacements) {
  pace_.spend(replacements.size());
  const std::string_view gap = sounds_ != nullptr ? " " : "";  // It follows each letter.
  before_.clear();
  after_.clear();
  for (std::size_t i = 0; i < place; ++i) before_.append(letters_[i]).append(gap);
  for (std::size_t i = place + dropped; i < letters_.size(); ++i)
    after_.append(letters_[i]).append(gap);
  for (const Letter replacement : replacements) {
    candidate_.assign(before_).append(replacement);
    if (sounds_ != nullptr && !replacement.empty()) candidate_ += gap;
    candidate_ += after_;
    if (sounds_ == nullptr) restore_final_sigma(candidate_);
    if (sounds_ != nullptr && !candidate_.empty()) candidate_.pop_back();
    try_candidate();
  }
}

void NeighborFinder::try_candidate() {
  if (sounds_ != nullptr) {
    sounds_->find_if(candidate_, hash_text(candidate_), [this](WordId homophone) {
      found_.push_back(homophone);
      return false;
    });
  } else if (const WordId id = index_.find_form(candidate_); id != no_word) {
    found_.push_back(id);
  }
}

void NeighborFinder::try_swaps() {
  for (std::size_t place = 1; place < letters_.size(); ++place) {
    std::swap(letters_[place - 1], letters_[place]);
    index_.lettering().join(letters_, candidate_);
    std::swap(letters_[place - 1], letters_[place]);
    try_candidate();
  }
}

void NeighborFinder::try_anagrams() {
  const std::uint32_t key = anagram_key(letters_);
  const auto items = index_.contents().anagrams.items;
  for (auto item = std::ranges::lower_bound(items, layout::anagram_item(key, 0));
       item != items.end() && *item <= layout::anagram_item(key, no_word); ++item) {
    found_.push_back(static_cast<WordId>(*item));
  }
}

/// Keys collide, and a stray mark can join the letter put before it, so every find is confirmed.
bool NeighborFinder::is_neighbor(std::string_view word, WordId id) {
  if (id >= index_.words().size()) return false;
  const std::string_view other = index_.words()[id];
  if (index_.lettering().is_plain() && is_ascii(word) && is_ascii(other))
    return index_.lettering().one_step_apart(word, other, index_.info().moves);
  index_.lettering().split(other, other_letters_);
  return one_step_apart(letters_, other_letters_, index_.info().moves);
}

}  // namespace ladder
