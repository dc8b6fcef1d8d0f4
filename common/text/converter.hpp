#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace ladder {

struct ByteOrderMark {
  std::string_view bytes;
  std::string_view encoding;
};

/// Where one mark begins with another, the longer is first.
inline constexpr std::array<ByteOrderMark, 5> byte_order_marks{{
    {"\xEF\xBB\xBF", "UTF-8"},
    {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
    {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
    {"\xFF\xFE", "UTF-16LE"},
    {"\xFE\xFF", "UTF-16BE"},
}};

/// The mark that `bytes` begin with. Both its fields are empty if there is none.
ByteOrderMark byte_order_mark(std::string_view bytes);

/// Whether an encoding's name is a way to write "UTF-8".
bool names_utf8(std::string_view encoding);

/// Turns text from one encoding into another, a piece at a time. What an encoding does not define
/// becomes a byte of invalid UTF-8, so that it spoils one word and not the whole file.
class Converter {
 public:
  /// Throws Error (invalid_argument) unless iconv knows the names.
  explicit Converter(std::string_view from, std::string_view to = "UTF-8");

  /// Appends to `text`. A character that is cut short waits for the next piece. An empty piece is
  /// the end.
  void convert(std::string_view piece, std::string& text);

 private:
  std::shared_ptr<void> handle_;
  std::size_t unit_bytes_ = 1;
  std::string waiting_;
};

/// Throws Error (invalid_argument) unless the name is empty or known.
inline void check_encoding(std::string_view encoding) {
  if (!encoding.empty()) static_cast<void>(Converter{encoding});
}

}  // namespace ladder
