#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <ladder/file_path.hpp>

namespace ladder {

/// Throws Error (io) for the system error `number`: "cannot <action> <name>: <fact>. <remedy>".
[[noreturn]] void throw_io_error(std::string_view action, std::string_view name, int number);

/// Writes all of `bytes`, or throws Error (io). `name` is for the message.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// Owns a file descriptor, and holds its name for messages. Every failure throws Error (io).
class File {
 public:
  /// Opens a file, a pipe or a device for reading.
  static File open(const FilePath& path);

  /// Like open(), but "-" is standard input.
  static File open_or_stdin(const FilePath& path);

  /// Takes ownership of `descriptor`. `name` must be printable.
  File(int descriptor, std::string name) noexcept;
  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Blocks until a byte is available. Returns the number read, or 0 at the end of the file.
  [[nodiscard]] std::size_t read_some(std::span<char> buffer) const;

 private:
  int descriptor_;
  std::string name_;
};

}  // namespace ladder
