#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace ladder {

/// XXH3, 64 bits, with the widest vector instructions that pay.
std::uint64_t checksum(std::span<const std::byte> bytes);

/// The same, for a processor that is known to have AVX2.
std::uint64_t checksum_avx2(const std::byte* bytes, std::size_t size);

}  // namespace ladder
