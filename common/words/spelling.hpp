#pragma once

// Normalizing text into the one spelling that an index stores.

#include <cstddef>
#include <string>
#include <string_view>

#include <ladder/rules.hpp>

namespace ladder {

/// The maximum size of a word. max_letters is not enough, since a letter may have many marks.
inline constexpr std::size_t max_word_bytes = 4096;

bool is_white_space(char32_t code_point);

/// Control and format characters, except ZWNJ and ZWJ, which some scripts use in words.
bool is_control(char32_t code_point);

/// Why some text cannot be a word under any alphabet.
enum class Flaw { none, invalid_utf8, white_space, control, too_long };

/// Completes a sentence about the text, as in "has white space in it".
std::string_view describe(Flaw flaw);

/// Sets `word` to `text` in NFC, with the case, accents and replacements that `spelling` specifies,
/// and with Greek's final sigma. Any lists in `spelling` must come from checked_spelling. `text`
/// must not point into `word`, whose value is unspecified unless the result is Flaw::none.
[[nodiscard]] Flaw normalize(std::string_view text, const Spelling& spelling, std::string& word);

/// Like normalize, but throws Error (invalid_word) for a flaw.
void normalize_or_throw(std::string_view text, const Spelling& spelling, std::string& word);

/// Whether an index displays words in their original spelling, and not in their normalized form.
bool keeps_original_spelling(const Spelling& spelling);

/// Whether a normalized word has only characters that `alphabet` allows.
bool in_alphabet(std::string_view word, Alphabet alphabet);

/// As above, but a digraph of `spelling` may contain any character, as Breton "c'h" does.
bool in_alphabet(std::string_view word, const Spelling& spelling);

/// Whether UTF-8 text has an upper-case or title-case letter.
bool has_capital(std::string_view text);

}  // namespace ladder
