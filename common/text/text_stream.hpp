#pragma once

// From bytes to UTF-8, a piece at a time and in constant memory. Every failure throws Error.

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "common/os/file.hpp"

namespace ladder {

/// Waits for some bytes, but not for a full buffer. Returns how many; 0 is the end.
using ByteSource = std::function<std::size_t(std::span<char> buffer)>;

/// Appends what it makes of a piece to `out`. An empty piece is the end.
using ByteFilter = std::function<void(std::string_view piece, std::string& out)>;

/// Converts between two encodings that iconv knows. What an encoding does not define becomes the
/// byte 0xFF, which is invalid UTF-8.
ByteFilter converter(std::string_view from, std::string_view to = "UTF-8");

bool names_utf8(std::string_view encoding);

struct Unwrapped {
  ByteSource bytes;           ///< Unpacked, and without a byte-order mark.
  std::string_view encoding;  ///< What the mark said, if there was one. Static text.
  bool gzip = false;
};

/// Waits for no more of the first bytes than could be a signature. `name` is for messages.
Unwrapped unwrap(ByteSource source, const std::string& name);

/// Streams a file as UTF-8. It is passed on unchecked, unless a byte-order mark or `encoding` says
/// that it needs converting. `file` must outlive the stream.
ByteSource stream_text(const File& file, const std::string& encoding);

}  // namespace ladder
