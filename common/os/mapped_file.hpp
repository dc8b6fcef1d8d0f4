#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "common/os/file.hpp"

namespace ladder {

/// A view of bytes, with shared ownership of their storage.
struct SharedBytes {
  std::shared_ptr<const void> owner;
  std::span<const std::byte> bytes;
  /// Set only for a mapping: whether the file was modified after it was mapped. Async-signal-safe.
  std::function<bool()> changed{};
};

SharedBytes share(std::vector<std::byte> bytes);

/// Maps a file for reading. `owner` is null if it cannot be mapped, for example if it is a pipe.
SharedBytes map_file(const std::shared_ptr<const File>& file);

/// Appends to `bytes` until it has that `size` or the file ends. Throws Error (io).
void read_up_to(const File& file, std::size_t size, std::vector<std::byte>& bytes);

}  // namespace ladder
