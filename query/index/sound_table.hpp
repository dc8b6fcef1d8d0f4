#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/error.hpp>

#include "common/format/layout.hpp"
#include "common/format/word_table.hpp"
#include "common/words/lettering.hpp"
#include "common/words/quote.hpp"
#include "common/words/sounds.hpp"
#include "common/words/spelling.hpp"

namespace ladder {

/// Finds the words of an index of sounds by their phonemes. It is immutable, and the index must
/// outlive it.
class SoundTable {
 public:
  /// Takes a pass over the words.
  SoundTable(const layout::Contents& contents, Letters alphabet, const Spelling& spelling)
      : slots_{WordTable{contents.forms.items, contents.form_starts.items, {}}.make_slots()},
        forms_{contents.forms.items, contents.form_starts.items, slots_},
        alphabet_{std::move(alphabet)},
        spelling_{.sounds = true, .keep_stress = spelling.keep_stress, .default_digraphs = false} {
    for (const Letter phoneme : alphabet_) {
      spelling_.digraphs.push_back(phonemes_of(phoneme, Notation::spaced, {}));  // With no stress.
    }
    std::ranges::sort(spelling_.digraphs);
  }
  SoundTable(const SoundTable&) = delete;
  SoundTable& operator=(const SoundTable&) = delete;
  ~SoundTable() = default;

  /// Each word's form. find() gives the alphabetically first of any homophones.
  [[nodiscard]] const WordTable& forms() const { return forms_; }

  /// The form of a transcription, in the phonemes that this index has. Throws Error (invalid_word).
  [[nodiscard]] std::string form_of(std::string_view transcription) const {
    // In ARPAbet, which has capitals, "/AY1/" is one phoneme.
    const bool is_spaced = notation_of({&transcription, 1}) == Notation::spaced ||
                           std::ranges::all_of(alphabet_, has_capital);
    std::string form = is_spaced ? phonemes_of(transcription, Notation::spaced,
                                               {.keep_stress = spelling_.keep_stress})
                                 : phonemes_of(transcription, Notation::ipa, spelling_);
    Letters phonemes;
    Lettering{{.sounds = true}}.split(form, phonemes);
    if (std::ranges::find_first_of(phonemes, alphabet_) != phonemes.end()) return form;
    throw Error{ErrorCode::invalid_word,
                quote(transcription) + " has none of the dictionary's phonemes. Write them as in " +
                    quote('/' + std::string{forms_[0]} + '/') + "."};
  }

 private:
  std::vector<std::uint32_t> slots_;
  WordTable forms_;
  Letters alphabet_;
  Spelling spelling_;  // Its digraphs are the phonemes of alphabet_.
};

}  // namespace ladder
