// JavaScript prints numbers for std::to_chars, whose own tables are 20 KB of the download.

#include <charconv>

namespace ladder::js {

/// Writes at most 24 characters, and returns their end. It is in package/engine.js.
[[clang::import_name("print_number")]] char* print_number(char* first, double number);

/// The link gives this every call of std::to_chars(char*, char*, double).
[[gnu::used]] std::to_chars_result to_chars(char* first, char* last,
                                            double number) asm("__wrap__ZNSt3__28to_charsEPcS0_d");

std::to_chars_result to_chars(char* first, char* last, double number) {
  constexpr int longest = 24;
  if (last - first < longest) return {last, std::errc::value_too_large};
  return {print_number(first, number), {}};
}

}  // namespace ladder::js
