#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/os/file.hpp"

namespace ladder {

/// Writes a file that replaces `path` completely or not at all. Every failure throws Error (io).
/// The old file is untouched until commit(), and stays readable by processes that have it open.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes) const { write_all(file_.descriptor(), bytes, file_.name()); }

  /// Syncs the file and renames it to `path`. It keeps the old file's permissions, and its owner
  /// and group if this process may set them.
  void commit();

  /// Installs handlers for SIGINT, SIGTERM, SIGHUP and SIGQUIT that delete the temporary file,
  /// which exists where O_TMPFILE is unsupported, and then end the process. Call it from main(), in
  /// a program that has one AtomicFile at a time and no handlers of its own.
  static void clean_up_on_interrupt();

 private:
  File create();

  std::filesystem::path path_;
  std::filesystem::path temporary_;  // Empty while the file has no name.
  File file_;
};

/// A file's user and group ids in chown's format, "0:33". Empty if the file does not exist.
std::string owner_of(const std::filesystem::path& path);

}  // namespace ladder
