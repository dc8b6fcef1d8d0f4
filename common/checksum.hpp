#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace ladder {

/// XXH3, 64 bits, with the widest vector instructions that pay.
std::uint64_t checksum(std::span<const std::byte> bytes);

}  // namespace ladder
