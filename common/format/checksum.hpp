#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "common/format/hash.hpp"

namespace ladder {

static_assert(XXH_VERSION_NUMBER >= 800, "Before xxHash 0.8, XXH3 gave other hashes");

/// XXH3, 64 bits.
inline std::uint64_t checksum(std::span<const std::byte> bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace ladder
