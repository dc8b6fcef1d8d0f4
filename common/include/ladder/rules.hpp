#pragma once

// The rules that an index is built with, and that every query on it follows.
// These are plain values: copy them freely, between threads too.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ladder {

/// A word's number in one index: from 0, by component (largest first), then alphabetically.
using WordId = std::uint32_t;

/// The most letters in a word. A letter is a code point with its combining marks, unless the
/// Spelling says otherwise.
inline constexpr std::size_t max_letters = 255;

/// What one step may do to a word.
struct Moves {
  bool change = true;     ///< Change one letter.
  bool add_drop = false;  ///< Add or drop one letter, anywhere.
  bool anagram = false;   ///< Rearrange the letters.
  bool swap = false;      ///< Exchange two adjacent letters.

  bool operator==(const Moves&) const = default;
};

/// Reads names separated by commas, as in "change,add-drop,anagram,swap".
/// Throws Error (invalid_argument) for an unknown name, or for none.
Moves parse_moves(std::string_view names);

/// The inverse of parse_moves.
std::string to_string(const Moves& moves);

/// Which characters a dictionary word may have.
enum class Alphabet {
  letters,  ///< Letters of any script, with their marks.
  any,      ///< Digits and punctuation too; never white space or control characters.
};

/// How a pronunciation is written.
enum class Notation {
  spaced,    ///< White space separates the phonemes: "K AE1 T", "t͡ʃ aɪ m".
  ipa,       ///< They run together, as in "/ˈkʰæt/".
  tied_ipa,  ///< The same, in a dictionary that marks its affricates with tie bars: "/t͡ʃɪp/".
  spaced_with_tone_digits,  ///< Plain digits are tones: "p a3 n".
  ipa_with_tone_digits,     ///< The same, where phonemes run together: "pan55".
};

/// How text becomes a word, which is always in NFC, and what its letters are.
///
/// Under `digraphs`, `fold`, `keep_accents` or `show_accents`, words are compared as the rules
/// spell them, and shown as the list did. The items of those lists are normalized as words are.
struct Spelling {
  Alphabet alphabet = Alphabet::letters;
  bool keep_case = false;      ///< Do not bring words to lower case.
  bool strip_accents = false;  ///< Drop accents, so that "café" is "cafe".
  bool turkish = false;        ///< Lower I to ı, as Turkish and Azerbaijani do.
  /// Each of these is one letter, as Welsh "ll" is. The longest match wins.
  std::vector<std::string> digraphs{};
  /// Letters, and how to respell each, as in {"ä", "ae"}. This comes before `strip_accents`.
  std::vector<std::pair<std::string, std::string>> fold{};
  std::vector<std::string> keep_accents{};  ///< Letters that `strip_accents` leaves alone.
  bool show_accents = false;  ///< Under `strip_accents`, show "café", though it is "cafe".
  bool sounds = false;        ///< Each word has a pronunciation, whose phonemes are its letters.
  bool keep_stress = false;   ///< Under `sounds`, a stressed vowel differs from an unstressed one.
  /// Under `sounds` and Notation::ipa, and with no `digraphs`, each common affricate and diphthong
  /// is one phoneme. It matters only to building: an index does not record it.
  bool default_digraphs = true;

  bool operator==(const Spelling&) const = default;
};

}  // namespace ladder
