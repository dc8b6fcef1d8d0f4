#pragma once

// A word as a sequence of letters. Nothing here fails: a byte of invalid UTF-8 is one letter.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ladder {

/// The UTF-8 of a code point and its combining marks.
using Letter = std::string_view;
using Letters = std::vector<Letter>;

inline bool is_ascii(std::string_view text) {
  unsigned bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

/// The first code point of some text; U+FFFD, of one byte and not valid, for invalid UTF-8.
struct CodePoint {
  char32_t value;
  std::size_t bytes;
  bool valid;
};

/// first_code_point, for text that does not begin with ASCII.
CodePoint first_long_code_point(std::string_view text);

/// `text` must not be empty.
inline CodePoint first_code_point(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  return byte < 0x80 ? CodePoint{byte, 1, true} : first_long_code_point(text);
}

void append_code_point(std::string& text, char32_t code_point);

/// Whether a code point belongs to the letter before it: a combining mark or a joiner.
bool is_mark(char32_t code_point);

/// The first letter of `word`, exactly as it is written. `word` must not be empty.
Letter first_letter(std::string_view word);

std::size_t count_letters(std::string_view word);

/// Sets `letters` to those of `word`, for comparing: final sigma is given as σ.
void split_letters(std::string_view word, Letters& letters);

/// The inverse of split_letters.
void join_letters(std::span<const Letter> letters, std::string& word);

/// Writes the σ that ends a Greek word as ς.
void restore_final_sigma(std::string& word);

}  // namespace ladder
