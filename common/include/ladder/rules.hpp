#pragma once

// The rules that an index is built with, and that every query on it follows.
// These are plain values: copy them freely, between threads too.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace ladder {

/// A word's number in one index: from 0, by component (largest first), then alphabetically.
using WordId = std::uint32_t;

/// The most letters in a word. A letter is a code point with its combining marks.
inline constexpr std::size_t max_letters = 255;

/// What one step may do to a word.
struct Moves {
  bool change = true;     ///< Change one letter.
  bool add_drop = false;  ///< Add or drop one letter, anywhere.
  bool anagram = false;   ///< Rearrange the letters.

  bool operator==(const Moves&) const = default;
};

/// Reads names parted by commas, as in "change,add-drop,anagram".
/// Throws Error (invalid_argument) for an unknown name, or for none.
Moves parse_moves(std::string_view names);

/// The inverse of parse_moves.
std::string to_string(const Moves& moves);

/// Which characters a dictionary word may have.
enum class Alphabet {
  letters,  ///< Letters of any script, with their marks.
  any,      ///< Digits and punctuation too; never white space or control characters.
};

/// How text becomes a word. It is always brought to NFC.
struct Spelling {
  Alphabet alphabet = Alphabet::letters;
  bool keep_case = false;      ///< Do not bring words to lower case.
  bool strip_accents = false;  ///< Drop accents, so that "café" is "cafe".
  bool turkish = false;        ///< Lower I to ı, as Turkish and Azerbaijani do.

  bool operator==(const Spelling&) const = default;
};

}  // namespace ladder
