#pragma once

#include <cstddef>
#include <string_view>

namespace ladder::bench {

/// The length in bytes of the code point at `position`. The benchmark's lists have no combining
/// marks, so a code point is a letter.
inline std::size_t letter_bytes(std::string_view word, std::size_t position) {
  const auto lead = static_cast<unsigned char>(word[position]);
  return lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

}  // namespace ladder::bench
