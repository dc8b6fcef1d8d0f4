#include "common/words/letters.hpp"

#include <utf8proc.h>

#include <array>

namespace ladder {

CodePoint first_multibyte_code_point(std::string_view text) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  utf8proc_int32_t value = 0;
  const auto size = utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size()), &value);
  if (size <= 0) return {0xFFFD, 1, false};
  return {static_cast<char32_t>(value), static_cast<std::size_t>(size), true};
}

void append_code_point(std::string& text, char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  for (utf8proc_ssize_t i = 0; i < size; ++i) text += static_cast<char>(bytes[i]);
}

int category_of(char32_t code_point) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
}

bool is_mark(char32_t code_point) {
  if (code_point < 0x300) return false;
  if (code_point == 0x200C || code_point == 0x200D) return true;  // ZWNJ and ZWJ.
  const auto category = category_of(code_point);
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

std::string_view first_character(std::string_view text) {
  std::size_t end = first_code_point(text).bytes;
  // U+0300, the first combining mark, starts with the byte 0xCC in UTF-8.
  while (end < text.size() && static_cast<unsigned char>(text[end]) >= 0xCC) {
    const CodePoint next = first_code_point(text.substr(end));
    if (!is_mark(next.value)) break;
    end += next.bytes;
  }
  return text.substr(0, end);
}

std::string_view take_character(std::string_view& text) {
  const std::string_view character = first_character(text);
  text.remove_prefix(character.size());
  return character;
}

std::size_t count_characters(std::string_view text) {
  if (is_ascii(text)) return text.size();
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string_view unicode_version() { return utf8proc_unicode_version(); }

bool splits_alike(std::string_view word, std::string_view version) {
  const auto is_unassigned = [](char32_t code_point) {
    return category_of(code_point) == UTF8PROC_CATEGORY_CN;
  };
  return is_ascii(word) || ((version.empty() || version == unicode_version()) &&
                            !any_code_point(word, is_unassigned));
}

void restore_final_sigma(std::string& word) {
  if (!word.ends_with(sigma)) return;
  const std::size_t position = word.size() - sigma.size();
  std::string_view before = " ";
  for (std::string_view rest{word.data(), position}; !rest.empty();) before = take_character(rest);
  const char32_t base = first_code_point(before).value;
  const bool is_greek = (base >= 0x370 && base <= 0x3FF) || (base >= 0x1F00 && base <= 0x1FFF);
  if (is_greek) word.replace(position, sigma.size(), final_sigma);
}

}  // namespace ladder
