#include "common/words/letters.hpp"

#include <utf8proc.h>

#include <array>

namespace ladder {
namespace {

constexpr char32_t first_mark = 0x300;
constexpr char32_t non_joiner = 0x200C;
constexpr char32_t joiner = 0x200D;

bool is_greek(char32_t code_point) {
  return (code_point >= 0x370 && code_point <= 0x3FF) ||
         (code_point >= 0x1F00 && code_point <= 0x1FFF);
}

/// Whether a mark could begin with this byte. Those below encode code points before first_mark.
bool may_begin_mark(char byte) { return static_cast<unsigned char>(byte) >= 0xCC; }

}  // namespace

CodePoint first_long_code_point(std::string_view text) {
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
  if (code_point < first_mark) return false;
  if (code_point == joiner || code_point == non_joiner) return true;
  const auto category = category_of(code_point);
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

std::string_view first_character(std::string_view text) {
  std::size_t end = first_code_point(text).bytes;
  while (end < text.size() && may_begin_mark(text[end])) {
    const CodePoint next = first_code_point(text.substr(end));
    if (!is_mark(next.value)) break;
    end += next.bytes;
  }
  return text.substr(0, end);
}

std::size_t count_characters(std::string_view text) {
  if (is_ascii(text)) return text.size();
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(first_character(text).size());
  return count;
}

bool begins_with_characters(std::string_view text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  return text.size() == start.size() || !is_mark(first_code_point(text.substr(start.size())).value);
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
  std::string_view before;
  for (std::string_view rest{word.data(), position}; !rest.empty();) {
    before = first_character(rest);
    rest.remove_prefix(before.size());
  }
  if (!before.empty() && is_greek(first_code_point(before).value)) {
    word.replace(position, sigma.size(), final_sigma);
  }
}

}  // namespace ladder
