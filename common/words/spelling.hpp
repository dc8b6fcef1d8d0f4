#pragma once

// From the text that people type to the one spelling that an index stores.

#include <cstddef>
#include <string>
#include <string_view>

#include <ladder/rules.hpp>

namespace ladder {

/// The most bytes in a word, since a letter may carry any number of marks.
inline constexpr std::size_t max_word_bytes = 4096;

bool is_white_space(char32_t code_point);

/// Control and format characters, but for the two joiners, which some scripts spell with.
bool is_control(char32_t code_point);

/// Why some text cannot be a word under any alphabet.
enum class Flaw { none, invalid_utf8, white_space, control, too_long };

/// Completes a sentence about the text, as in "has white space in it".
std::string_view describe(Flaw flaw);

/// Sets `word` to `text` in NFC, with the case, accents and respellings that `spelling` asks for,
/// and with Greek's final sigma. Any lists in `spelling` have been through checked_spelling.
/// `word` is unspecified after a flaw, and must not be what `text` points into.
[[nodiscard]] Flaw normalize(std::string_view text, const Spelling& spelling, std::string& word);

/// Like normalize, but throws Error (invalid_word) for a flaw.
void normalize_or_throw(std::string_view text, const Spelling& spelling, std::string& word);

/// Whether an index shows words as its list spelled them, where that is not their normal form.
bool shows_true_spelling(const Spelling& spelling);

/// Whether a dictionary with this alphabet admits a normalized word.
bool in_alphabet(std::string_view word, Alphabet alphabet);

/// The same, but a digraph of `spelling` may hold any character, as Breton "c'h" does.
bool in_alphabet(std::string_view word, const Spelling& spelling);

/// Whether UTF-8 text has an upper-case or title-case letter.
bool has_capital(std::string_view text);

}  // namespace ladder
