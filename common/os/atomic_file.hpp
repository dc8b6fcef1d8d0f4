#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/os/file.hpp"

namespace ladder {

/// A file that replaces `path` completely, or not at all. Every failure throws Error (io).
/// Until commit() the old file is untouched, and its readers keep it even afterwards.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes) const { file_.write(bytes); }

  /// Makes the bytes durable, then puts them in place, with the old file's permissions, and with
  /// its owner and group where this process may set those.
  void commit();

  /// Where a file system has no unnamed files, the bytes go to a temporary one. This makes SIGINT,
  /// SIGTERM, SIGHUP and SIGQUIT remove it before they end the process. It is for the main() of a
  /// program that has one AtomicFile at a time, and no handlers of its own.
  static void clean_up_on_interrupt();

 private:
  File create();

  std::filesystem::path path_;
  std::filesystem::path temporary_;  // Empty while the file has no name.
  File file_;
};

/// The numbers of a file's owner and group, as chown takes them: "0:33". Empty with no such file.
std::string owner_of(const std::filesystem::path& path);

}  // namespace ladder
