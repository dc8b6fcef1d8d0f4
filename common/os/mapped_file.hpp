#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "common/os/file.hpp"

namespace ladder {

/// Bytes, and whatever keeps them alive.
struct SharedBytes {
  std::shared_ptr<const void> owner;
  std::span<const std::byte> bytes;
  /// Of a mapping: whether the file has been written to since. A signal handler may call it.
  std::function<bool()> changed{};
};

SharedBytes share(std::vector<std::byte> bytes);

/// Maps a whole file for reading. No owner if it cannot be mapped, as a pipe cannot.
SharedBytes map_file(const std::shared_ptr<const File>& file);

/// Appends to `bytes` until it has that `size` or the file ends. Throws Error (io).
void read_up_to(const File& file, std::size_t size, std::vector<std::byte>& bytes);

}  // namespace ladder
