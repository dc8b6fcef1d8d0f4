#pragma once

// Decodes a file to UTF-8, all at once or as a stream. Every failure throws Error.

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "common/os/file.hpp"

namespace ladder {

/// The limit on a list's size: as stored, after decompression, and as UTF-8.
inline constexpr std::size_t max_list_bytes = std::size_t{256} << 20;

/// What is known of a file's encoding. A byte-order mark overrides it.
struct EncodingHint {
  std::string name;          ///< An iconv name, or empty.
  bool unless_utf8 = false;  ///< Ignore `name` for valid UTF-8: it was given for another file.
};

struct DecodedText {
  std::string text;      ///< After clean_text(). Valid UTF-8, unless the hint named UTF-8.
  std::string encoding;  ///< Printable, as in "UTF-16LE, gzip".
};

/// The offset of the first byte that is invalid UTF-8, or is a NUL with text after it.
std::size_t first_bad_byte(std::string_view text);

std::string read_list_bytes(const File& file);

/// Assumes UTF-8 unless there is a byte-order mark or a hint. `name` must be printable.
DecodedText decode_text(std::string bytes, const std::string& name, const EncodingHint& hint);

/// Blocks until some bytes are available, and returns how many; 0 is the end.
using ByteSource = std::function<std::size_t(std::span<char> buffer)>;

/// Decompresses or converts a stream, one piece at a time.
using ByteFilter = std::function<std::string(std::string_view piece, bool is_last)>;

/// Converts to UTF-8. Bytes that the encoding does not define become 0xFF, which is invalid.
ByteFilter converter(std::string_view from);

/// Streams a file as UTF-8. It is passed on unchecked, unless a byte-order mark or `encoding` says
/// that it needs converting. `file` must outlive the stream.
ByteSource stream_text(const File& file, const std::string& encoding);

}  // namespace ladder
