#include "common/words/quote.hpp"

#include <array>

#include "common/words/letters.hpp"
#include "common/words/spelling.hpp"

namespace ladder {

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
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
  return out;
}

void refuse(const std::string& message) { throw Error{ErrorCode::invalid_argument, message}; }

std::string name_of(const FilePath& path) {
  return path.string().empty() ? "\"\"" : printable(path.string());
}

std::string quote(std::string_view text) {
  std::size_t end = 0;
  for (int n = 0; n < 40 && end < text.size(); ++n) end += first_code_point(text.substr(end)).bytes;
  return '"' + printable(text.substr(0, end)) + (end < text.size() ? "...\"" : "\"");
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
