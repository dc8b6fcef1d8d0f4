#pragma once

// Parsing dictionary pronunciations into phonemes.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/rules.hpp>

namespace ladder {

/// Whether a word is given by its phonemes, between slashes.
inline bool is_transcription(std::string_view word) {
  return word.size() > 2 && word.front() == '/' && word.back() == '/';
}

/// The first of the pronunciations in text such as "/ɹiːd/, /ɹɛd/".
std::string_view first_pronunciation(std::string_view text);

/// Detects a dictionary's notation. One entry is not enough: "aɪ" is one phoneme if the others are
/// spaced, and may be two if they are not.
Notation notation_of(std::span<const std::string_view> entries);

/// The symbol sequences that count as one phoneme, sorted: those of `spelling`, or the defaults.
const std::vector<std::string>& digraphs_for(Notation notation, const Spelling& spelling);

/// The phonemes of a pronunciation, separated by single spaces, under `spelling`'s rules on stress
/// and digraphs. Empty if it has none, has too many, or is prose or invalid text.
std::string phonemes_of(std::string_view pronunciation, Notation notation,
                        const Spelling& spelling);

}  // namespace ladder
