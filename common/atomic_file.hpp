#pragma once

#include <filesystem>
#include <string_view>

#include "common/file.hpp"

namespace ladder {

/// A file that takes the place of `path` whole, or not at all. Every failure throws Error (io).
/// Until commit() the old file is untouched, and its readers keep it even afterwards.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes) const { file_.write(bytes); }

  /// Makes the bytes durable, then puts them in place.
  void commit();

 private:
  File create();

  std::filesystem::path path_;
  std::filesystem::path temporary_;  // Empty while the file has no name.
  File file_;
};

}  // namespace ladder
