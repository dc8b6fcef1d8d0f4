// Compiled for AVX2, which xxHash then uses. So it must call no inline function that other files
// share: the linker might keep this file's copy for all of them.

#include "common/format/hash.hpp"

namespace ladder {

std::uint64_t checksum_avx2(const std::byte* bytes, std::size_t size) {
  return XXH3_64bits(bytes, size);
}

}  // namespace ladder
