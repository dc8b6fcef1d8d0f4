#include "common/format/checksum.hpp"

#include "common/format/hash.hpp"
#include "common/os/simd.hpp"

namespace ladder {

static_assert(XXH_VERSION_NUMBER >= 800, "Before xxHash 0.8, XXH3 gave other hashes");

std::uint64_t checksum(std::span<const std::byte> bytes) {
#if defined(__x86_64__)
  if (has_avx2()) return checksum_avx2(bytes.data(), bytes.size());
#endif
  return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace ladder
