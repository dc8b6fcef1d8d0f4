#include "common/words/quote.hpp"

#include <array>

#include "common/words/letters.hpp"
#include "common/words/spelling.hpp"

namespace ladder {
namespace {

/// Appends at most `most` code points of `text`, and returns whether that was all of it.
bool append_printable(std::string& out, std::string_view text, std::size_t most) {
  for (; !text.empty() && most > 0; --most) {
    const CodePoint next = first_code_point(text);
    const bool hidden = is_control(next.value) || (next.value != ' ' && is_white_space(next.value));
    if (next.valid && !hidden) {
      out += text.substr(0, next.bytes);
    } else {
      const std::uint32_t value = next.valid ? next.value : static_cast<unsigned char>(text[0]);
      const int bits = next.bytes == 1 ? 8 : value <= 0xFFFF ? 16 : 32;
      out += bits == 8 ? "\\x" : bits == 16 ? "\\u" : "\\U";
      for (int at = bits - 4; at >= 0; at -= 4) out += "0123456789ABCDEF"[(value >> at) & 0xFU];
    }
    text.remove_prefix(next.bytes);
  }
  return text.empty();
}

}  // namespace

std::string printable(std::string_view text) {
  std::string out;
  append_printable(out, text, text.size());
  return out;
}

std::string name_of(const FilePath& path) {
  return path.string().empty() ? "\"\"" : printable(path.string());
}

std::string quote(std::string_view text) {
  constexpr std::size_t most_shown = 40;
  std::string out = "\"";
  if (!append_printable(out, text, most_shown)) out += "...";
  return out += '"';
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return with_commas(number) + ' ' + std::string{noun} + (number == 1 ? "" : "s");
}

std::string byte_size(std::uint64_t bytes) {
  if (bytes < 1024) return counted(bytes, "byte");
  constexpr std::array units{" KiB", " MiB", " GiB", " TiB"};
  std::size_t unit = 0;
  for (; unit + 1 < units.size() && bytes >= std::uint64_t{1024} * 1024; ++unit) bytes /= 1024;
  const std::uint64_t tenths = (bytes * 10 + 512) / 1024;
  return with_commas(tenths / 10) + '.' + std::to_string(tenths % 10) + units[unit];
}

}  // namespace ladder
