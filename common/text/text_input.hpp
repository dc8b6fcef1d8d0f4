#pragma once

// Users' text files as UTF-8, however they were saved. Every failure throws Error.

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "common/os/file.hpp"

namespace ladder {

/// Streams a file as UTF-8, in constant memory. It is taken to be UTF-8 already, and is passed on
/// unchecked, unless a byte-order mark (which is dropped) or `encoding` says otherwise.
/// gzip is unpacked on the way. Bytes that the encoding does not define come as invalid UTF-8.
class TextStream {
 public:
  /// `encoding` is an iconv name, or empty.
  TextStream(File file, const std::string& encoding);
  TextStream(const TextStream&) = delete;
  TextStream& operator=(const TextStream&) = delete;
  ~TextStream();

  /// Waits for some bytes, but not for a full buffer. Returns how many; 0 is the end.
  std::size_t read_some(std::span<char> buffer);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The words of a plain list, as for --avoid-file.
struct PlainList {
  std::vector<std::string> entries;   ///< As they were written: not normalized, but without a Flaw.
  std::vector<std::string> warnings;  ///< Printable, and each names the file.
};

/// Reads a list in any encoding and with any line ends, gzipped or not. "-" is standard input.
/// `encoding` applies only if the list is not UTF-8.
PlainList read_plain_list(const std::filesystem::path& path, const std::string& encoding);

}  // namespace ladder
