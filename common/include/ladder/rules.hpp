#pragma once

// The rules that an index is built with, and that every query on it follows. The types are plain
// values, and the functions are thread-safe.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ladder {

/// A word's id in one index: from 0, by component (largest first), then alphabetically.
using WordId = std::uint32_t;

/// The maximum length of a word. A letter is a code point with its combining marks, unless the
/// Spelling defines digraphs or sounds.
inline constexpr std::size_t max_letters = 255;

/// What one step may do to a word.
struct Moves {
  bool change = true;     ///< Change one letter.
  bool add_drop = false;  ///< Add or drop one letter, anywhere.
  bool anagram = false;   ///< Rearrange the letters.
  bool swap = false;      ///< Exchange two adjacent letters.

  bool operator==(const Moves&) const = default;
};

/// Parses names separated by commas, as in "change,add-drop,anagram,swap". Throws Error
/// (invalid_argument) for an unknown or empty name.
Moves parse_moves(std::string_view names);

/// The inverse of parse_moves.
std::string to_string(const Moves& moves);

/// Which characters a dictionary word may have.
enum class Alphabet {
  letters,  ///< Letters of any script, with their combining marks.
  any,      ///< Digits and punctuation too; never white space or control characters.
};

/// How a pronunciation is written.
enum class Notation {
  spaced,                   ///< White space separates the phonemes: "K AE1 T", "t͡ʃ aɪ m".
  ipa,                      ///< IPA with no separators: "/ˈkʰæt/".
  tied_ipa,                 ///< As `ipa`, but tie bars mark the affricates: "/t͡ʃɪp/".
  spaced_with_tone_digits,  ///< As `spaced`, and digits are tones: "p a3 n".
  ipa_with_tone_digits,     ///< As `ipa`, and digits are tones: "pan55".
};

/// How text is normalized into a word (always in Unicode NFC), and how a word splits into letters.
///
/// The items of the three lists are normalized like words. With `fold`, `keep_accents`,
/// `show_accents`, or both `digraphs` and `strip_accents`, words are compared in their normalized
/// form, but displayed as the word list spelled them.
struct Spelling {
  Alphabet alphabet = Alphabet::letters;
  bool keep_case = false;      ///< Do not convert words to lower case.
  bool strip_accents = false;  ///< Drop accents, so that "café" is "cafe".
  bool turkish = false;        ///< Lower-case I as ı, as in Turkish and Azerbaijani.
  /// Each of these is one letter, as Welsh "ll" is. The longest match wins.
  std::vector<std::string> digraphs{};
  /// Replacements for letters, as in {"ä", "ae"}. They apply before `strip_accents`.
  std::vector<std::pair<std::string, std::string>> fold{};
  std::vector<std::string> keep_accents{};  ///< Letters that `strip_accents` leaves alone.
  bool show_accents = false;  ///< With `strip_accents`, match "cafe" but display "café".
  bool sounds = false;        ///< Each word has a pronunciation, whose phonemes are its letters.
  bool keep_stress = false;   ///< With `sounds`, a stressed vowel differs from an unstressed one.
  /// With `sounds` in unspaced IPA that has no tie bars, and no `digraphs`, treat each common
  /// affricate and diphthong as one phoneme. Used only when building: the index does not store it.
  bool default_digraphs = true;

  bool operator==(const Spelling&) const = default;
};

}  // namespace ladder
