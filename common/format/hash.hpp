#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace ladder {

static_assert(XXH_VERSION_NUMBER >= 800, "Before xxHash 0.8, XXH3 gave other hashes");

/// Both are XXH3, 64 bits.
inline std::uint64_t checksum(std::span<const std::byte> bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

inline std::uint64_t hash_text(std::string_view text) {
  return XXH3_64bits(text.data(), text.size());
}

}  // namespace ladder
