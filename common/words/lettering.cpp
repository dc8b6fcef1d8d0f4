#include "common/words/lettering.hpp"

#include <algorithm>

#include "common/words/sounds.hpp"

namespace ladder {
namespace {

/// A Word is a sequence of letters: Letters, or the bytes of ASCII text.
template <class Word>
bool are_neighbors(const Word& a, const Word& b, const Moves& moves) {
  if (a.size() > b.size()) return are_neighbors(b, a, moves);
  if (a.size() < b.size()) {
    if (!moves.add_drop || a.size() + 1 != b.size()) return false;
    const auto [rest, added] = std::mismatch(a.begin(), a.end(), b.begin());
    return std::equal(rest, a.end(), added + 1);
  }
  std::size_t differences = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differences += a[i] != b[i] ? 1 : 0;
  if (differences <= 1) return differences == 1 && moves.change;
  if (differences == 2 && moves.swap) {
    const auto [from_a, from_b] = std::mismatch(a.begin(), a.end(), b.begin());
    if (from_a[0] == from_b[1] && from_a[1] == from_b[0]) return true;
  }
  return moves.anagram && std::is_permutation(a.begin(), a.end(), b.begin());
}

}  // namespace

bool one_step_apart(const Letters& a, const Letters& b, const Moves& moves) {
  return are_neighbors(a, b, moves);
}

std::uint32_t anagram_key(const Letters& letters) {
  std::uint64_t sum = 0;
  for (const Letter letter : letters) sum += hash_text(letter);
  return static_cast<std::uint32_t>(sum >> 32);
}

Lettering::Lettering(const Spelling& spelling, std::optional<WordTable> words,
                     std::optional<WordTable> forms)
    : digraphs_{spelling.digraphs},
      sounds_{spelling.sounds},
      is_plain_{!sounds_ && digraphs_.empty() && !forms},
      words_{words},
      forms_{forms} {}

std::size_t Lettering::count(std::string_view word) const {
  if (is_plain_) return count_characters(word);
  std::size_t count = 0;
  for (std::string_view rest = form(word); !rest.empty(); ++count) take_letter(rest);
  return count;
}

void Lettering::split(std::string_view word, Letters& letters) const {
  letters.clear();
  for (std::string_view rest = form(word); !rest.empty();) {
    const Letter letter = take_letter(rest);
    letters.push_back(letter == final_sigma ? sigma : letter);
  }
}

void Lettering::join(std::span<const Letter> letters, std::string& form) const {
  form.clear();
  for (const Letter letter : letters) {
    if (sounds_ && !form.empty()) form += ' ';
    form += letter;
  }
  if (!sounds_) restore_final_sigma(form);
}

Letters Lettering::display_letters(std::string_view word) const {
  std::string_view rest = form(word);
  const bool is_aligned = !sounds_ && count_characters(rest) == count_characters(word);
  Letters letters;
  while (!rest.empty()) {
    Letter& letter = letters.emplace_back(take_letter(rest));
    if (!is_aligned) continue;
    const std::string_view from = word;
    for (auto n = count_characters(letter); n > 0 && !word.empty(); --n) take_character(word);
    letter = from.substr(0, from.size() - word.size());
  }
  return letters;
}

bool Lettering::one_step_apart(std::string_view a, std::string_view b, const Moves& moves) const {
  if (is_plain_ && is_ascii(a) && is_ascii(b)) return are_neighbors(a, b, moves);
  const Letters these = letters_of(a);
  const Letters those = letters_of(b);
  const bool is_unknown = sounds_ && (these.empty() || those.empty());
  return !is_unknown && are_neighbors(these, those, moves);
}

std::vector<std::size_t> Lettering::changed_positions(std::string_view before,
                                                      std::string_view after) const {
  const Letters old_letters = letters_of(before);
  const Letters new_letters = letters_of(after);
  std::vector<std::size_t> positions;
  if (new_letters.size() < old_letters.size()) return positions;
  for (std::size_t i = 0; i < new_letters.size(); ++i) {
    if (i < old_letters.size() && old_letters[i] == new_letters[i]) continue;
    positions.push_back(i);
    if (new_letters.size() > old_letters.size()) break;  // The rest only shifted.
  }
  return positions;
}

std::string_view Lettering::look_up_form(std::string_view word) const {
  if (const WordId id = words_->find(word); id != no_word) return (*forms_)[id];
  if (!sounds_) return word;
  return is_transcription(word) ? word.substr(1, word.size() - 2) : std::string_view{};
}

/// Removes the first letter of `form`, which must not be empty, and returns it.
inline Letter Lettering::take_letter(std::string_view& form) const {
  // Always consume at least one byte, so that loops end even on a corrupt index.
  std::size_t bytes = sounds_ ? form.find(' ', 1) : first_character(form).size();
  for (const std::string& digraph : digraphs_) {
    if (sounds_ || digraph.size() <= bytes || !form.starts_with(digraph)) continue;
    const std::string_view rest = form.substr(digraph.size());
    if (rest.empty() || !is_mark(first_code_point(rest).value)) bytes = digraph.size();
  }
  const Letter letter = form.substr(0, bytes);
  form.remove_prefix(std::min(letter.size() + (sounds_ ? 1 : 0), form.size()));
  return letter;
}

Letters Lettering::letters_of(std::string_view word) const {
  Letters letters;
  split(word, letters);
  return letters;
}

}  // namespace ladder
