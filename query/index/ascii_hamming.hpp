#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ladder {

/// The Hamming distance of two ASCII words of the same size, and nothing for any other two.
/// It is much faster than splitting the words into letters.
inline std::optional<std::uint32_t> ascii_hamming(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return std::nullopt;
  std::uint32_t distance = 0, bits = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    distance += a[i] != b[i] ? 1 : 0;
    bits |= static_cast<unsigned char>(a[i] | b[i]);
  }
  return bits < 0x80 ? std::optional{distance} : std::nullopt;
}

}  // namespace ladder
