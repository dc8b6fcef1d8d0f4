#include "common/words/lettering.hpp"

#include <algorithm>

#include "common/words/moves.hpp"
#include "common/words/sounds.hpp"

namespace ladder {

Lettering::Lettering(const Spelling& spelling)
    : digraphs_{spelling.digraphs},
      sounds_{spelling.sounds},
      is_plain_{!sounds_ && digraphs_.empty()} {}

Lettering::Lettering(const Spelling& spelling, const WordTable& words,
                     std::optional<WordTable> forms)
    : Lettering{spelling} {
  if (!forms) return;
  is_plain_ = false;
  words_ = words;
  forms_ = forms;
}

std::size_t Lettering::count(std::string_view word) const {
  if (is_plain_) return count_characters(word);
  std::size_t count = 0;
  for (std::string_view rest = form(word); !rest.empty(); ++count) {
    static_cast<void>(take_letter(rest));
  }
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

Letters Lettering::written(std::string_view word) const {
  std::string_view rest = form(word);
  const bool is_aligned = !sounds_ && count_characters(rest) == count_characters(word);
  Letters letters;
  while (!rest.empty()) {
    Letter& letter = letters.emplace_back(take_letter(rest));
    if (!is_aligned) continue;
    std::size_t bytes = 0;
    for (std::size_t left = count_characters(letter); left > 0 && bytes < word.size(); --left) {
      bytes += first_character(word.substr(bytes)).size();
    }
    letter = word.substr(0, bytes);
    word.remove_prefix(bytes);
  }
  return letters;
}

bool Lettering::one_step_apart(std::string_view a, std::string_view b, const Moves& moves) const {
  if (is_plain_ && is_ascii(a) && is_ascii(b)) return bytes_one_step_apart(a, b, moves);
  const Letters these = letters_of(a);
  const Letters those = letters_of(b);
  const bool is_unknown = sounds_ && (these.empty() || those.empty());
  return !is_unknown && ladder::one_step_apart(these, those, moves);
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
  if (!words_ || !forms_) return word;
  if (const WordId id = words_->find(word); id != no_word) return (*forms_)[id];
  if (!sounds_) return word;
  return is_transcription(word) ? word.substr(1, word.size() - 2) : std::string_view{};
}

/// Removes the first letter of `form`, which must not be empty, and returns it.
inline Letter Lettering::take_letter(std::string_view& form) const {
  // Even in a forged index, a letter has at least one byte.
  std::size_t bytes = sounds_ ? form.find(' ', 1) : first_character(form).size();
  for (const std::string& digraph : digraphs_) {
    if (!sounds_ && digraph.size() > bytes && begins_with_characters(form, digraph)) {
      bytes = digraph.size();
    }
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
