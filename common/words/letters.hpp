#pragma once

// Text as a sequence of characters, each a code point with its combining marks. Nothing here fails:
// a byte of invalid UTF-8 is one character. For the letters of a word, ask the index's Lettering.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ladder {

/// The UTF-8 of a character, a digraph or a phoneme.
using Letter = std::string_view;
using Letters = std::vector<Letter>;

inline constexpr Letter sigma = "σ";
inline constexpr Letter final_sigma = "ς";

inline bool is_ascii(std::string_view text) {
  unsigned bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

/// A decoded code point. Invalid UTF-8 decodes as {U+FFFD, 1, false}.
struct CodePoint {
  char32_t value;
  std::size_t bytes;
  bool valid;
};

/// The slow path of first_code_point.
CodePoint first_multibyte_code_point(std::string_view text);

/// `text` must not be empty.
inline CodePoint first_code_point(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  return byte < 0x80 ? CodePoint{byte, 1, true} : first_multibyte_code_point(text);
}

bool any_code_point(std::string_view text, auto predicate) {
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    if (predicate(next.value)) return true;
    text.remove_prefix(next.bytes);
  }
  return false;
}

/// The Unicode general category, as a utf8proc_category_t.
int category_of(char32_t code_point);

void append_code_point(std::string& text, char32_t code_point);

/// Whether a code point belongs to the character before it: a combining mark or a joiner.
bool is_mark(char32_t code_point);

/// `text` must not be empty.
std::string_view first_character(std::string_view text);

/// Like first_character, and removes the character from `text`.
std::string_view take_character(std::string_view& text);

std::size_t count_characters(std::string_view text);

/// The Unicode version used to normalize and split words, such as "15.0.0". A static string.
std::string_view unicode_version();

/// Whether `word` is certain to split into the same letters now as it did under Unicode `version`.
/// An empty `version` means unknown.
bool splits_alike(std::string_view word, std::string_view version);

/// Writes the σ that ends a Greek word as ς.
void restore_final_sigma(std::string& word);

}  // namespace ladder
