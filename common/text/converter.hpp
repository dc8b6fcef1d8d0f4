#pragma once

#include <iconv.h>

#include <array>
#include <cstddef>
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

/// Throws Error (invalid_argument) unless the name is empty or known.
void check_encoding(std::string_view encoding);

/// Turns text in one encoding into UTF-8, a piece at a time. What the encoding does not define
/// becomes a byte of invalid UTF-8, so that it spoils one word and not the whole file.
class Converter {
 public:
  /// Throws Error (invalid_argument) unless iconv knows the name.
  explicit Converter(std::string_view encoding);
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter();

  /// Appends to `text`. A character that is cut short waits for the next piece.
  void convert(std::string_view piece, std::string& text);

  /// Appends what is left after the last piece.
  void finish(std::string& text);

 private:
  iconv_t handle_;
  std::size_t unit_bytes_;
  std::string waiting_;
};

}  // namespace ladder
