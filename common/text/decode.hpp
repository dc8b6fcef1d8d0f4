#pragma once

// A whole file of text, from its bytes to tidy UTF-8. Every failure throws Error.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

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
  std::string text;  ///< Tidy. Bytes that could not be decoded are left as invalid UTF-8.
  std::string encoding{};
  bool packed = false;
  std::vector<std::string> warnings{};  ///< Printable, and each names the file.
};

std::string read_list_bytes(const File& file);

/// `name` is for messages, and must be printable.
DecodedText decode_text(std::string bytes, const std::string& name, const EncodingHint& hint);

}  // namespace ladder
