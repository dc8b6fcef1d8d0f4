#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "common/os/simd.hpp"

namespace ladder {

static_assert(XXH_VERSION_NUMBER >= 800, "Before xxHash 0.8, XXH3 gave other hashes");

/// XXH3, for a processor that is known to have AVX2. Debian's xxHash has no dispatcher of its own.
std::uint64_t checksum_avx2(const std::byte* bytes, std::size_t size);

/// This and hash_text are both 64-bit XXH3.
inline std::uint64_t checksum(std::span<const std::byte> bytes) {
#if defined(__x86_64__)
  if (has_avx2()) return checksum_avx2(bytes.data(), bytes.size());
#endif
  return XXH3_64bits(bytes.data(), bytes.size());
}

inline std::uint64_t hash_text(std::string_view text) {
  return XXH3_64bits(text.data(), text.size());
}

}  // namespace ladder
