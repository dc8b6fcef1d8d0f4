#pragma once

#include <array>
#include <cstring>
#include <filesystem>
#include <optional>
#include <string>

#include "common/format/layout.hpp"
#include "common/os/atomic_file.hpp"
#include "common/words/quote.hpp"

namespace ladder {

/// Allows a new index to overwrite only an index, which may be truncated or empty.
class OverwriteGuard {
 public:
  /// Throws Error: invalid_argument if `path` is any other file, and io if it cannot be read.
  explicit OverwriteGuard(const std::filesystem::path& path) : path_{path}, owner_{owner_of(path)} {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return;  // AtomicFile refuses a device.
    std::array<char, sizeof layout::magic> start{};
    const std::size_t size = File::open(path).read_some(start);
    if (std::memcmp(start.data(), &layout::magic, size) == 0) return;
    refuse(name_of(path) + " exists and is not an index, so it was left alone. " +
           "Remove it, or name another file.");
  }

  /// Call it after replacing the file. Returns a warning if its owner or group changed.
  [[nodiscard]] std::optional<std::string> owner_warning() const {
    if (owner_.empty() || owner_of(path_) == owner_) return std::nullopt;
    return name_of(path_) + " has a new owner or group, as you cannot restore the old one. " +
           "If others read it, restore them as root: chown " + owner_ + " " + name_of(path_);
  }

 private:
  std::filesystem::path path_;
  std::string owner_;
};

}  // namespace ladder
