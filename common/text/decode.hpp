#pragma once

// A whole file of text, from its bytes to tidy UTF-8. Every failure throws Error.

#include <cstddef>
#include <string>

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

std::string read_list_bytes(const File& file);

/// Nothing is guessed: text is UTF-8 unless it has a mark or a hint. `name` must be printable.
DecodedText decode_text(std::string bytes, const std::string& name, const EncodingHint& hint);

}  // namespace ladder
