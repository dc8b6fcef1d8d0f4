#pragma once

// From a file's bytes to UTF-8, whole or as a stream. Every failure throws Error.

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "common/os/file.hpp"

namespace ladder {

/// The most bytes in a list: as it is stored, once unpacked, and as UTF-8.
inline constexpr std::size_t max_list_bytes = std::size_t{256} << 20;

/// What is known of a file's encoding. A byte-order mark overrules it.
struct EncodingHint {
  std::string name;          ///< An iconv name, or empty.
  bool unless_utf8 = false;  ///< It was meant for another file, and this one may be UTF-8.
};

struct DecodedText {
  std::string text;      ///< Tidy. It is valid, unless the hint itself named UTF-8.
  std::string encoding;  ///< Printable, as in "UTF-16LE, gzip".
};

/// The offset of the first byte that is invalid UTF-8, or is a zero with text after it.
std::size_t first_bad_byte(std::string_view text);

std::string read_list_bytes(const File& file);

/// Nothing is guessed: text is UTF-8 unless it has a mark or a hint. `name` must be printable.
DecodedText decode_text(std::string bytes, const std::string& name, const EncodingHint& hint);

/// Waits for some bytes, but not for a full buffer. Returns how many; 0 is the end.
using ByteSource = std::function<std::size_t(std::span<char> buffer)>;

/// Turns each piece of a stream into the bytes that it stands for.
using ByteFilter = std::function<std::string(std::string_view piece, bool is_last)>;

/// Converts to UTF-8. What the encoding does not define becomes 0xFF, which is invalid there.
ByteFilter converter(std::string_view from);

/// Streams a file as UTF-8. It is passed on unchecked, unless a byte-order mark or `encoding` says
/// that it needs converting. `file` must outlive the stream.
ByteSource stream_text(const File& file, const std::string& encoding);

}  // namespace ladder
