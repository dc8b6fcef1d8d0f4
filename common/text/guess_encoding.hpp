#pragma once

// What the bytes of a file are, when nothing says so.

#include <cstddef>
#include <string_view>

namespace ladder {

/// The runs of bytes beyond ASCII, by whether they are UTF-8.
struct Utf8Census {
  std::size_t valid = 0;
  std::size_t invalid = 0;
  std::size_t first_invalid = 0;  ///< An offset.
};

Utf8Census count_utf8(std::string_view bytes);

/// The name of the UTF-16 or UTF-32 that `bytes` are in, without a byte-order mark; or empty.
std::string_view guess_wide_encoding(std::string_view bytes);

/// Whether there are too many control characters for text in any encoding that extends ASCII.
bool looks_binary(std::string_view bytes);

/// Whether Windows-1252 would make `bytes` the words of a Western European language.
bool plausible_as_windows_1252(std::string_view bytes);

}  // namespace ladder
