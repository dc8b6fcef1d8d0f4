#include "query/questions/text/json.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

#include "common/words/letters.hpp"

namespace ladder {
namespace {

bool is_plain(char byte) { return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\'; }

void append_escaped(std::string& out, char32_t code_point) {
  if (code_point == '"' || code_point == '\\') {
    out += {'\\', static_cast<char>(code_point)};
  } else if (code_point < 0xA0) {  // A control character, which is unsafe on a terminal.
    constexpr std::string_view digits = "0123456789abcdef";
    out += {'\\', 'u', '0', '0', digits[code_point / 16], digits[code_point % 16]};
  } else {
    append_code_point(out, code_point);
  }
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  while (true) {
    const std::size_t plain = std::find_if_not(text.begin(), text.end(), is_plain) - text.begin();
    out.append(text, 0, plain);
    if (plain == text.size()) break;
    const CodePoint next = first_code_point(text.substr(plain));
    append_escaped(out, next.value);
    text.remove_prefix(plain + next.bytes);
  }
  out += '"';
}

void append_json_number(std::string& out, double number) {
  if (!std::isfinite(number)) {
    out += "null";
    return;
  }
  std::array<char, 32> digits{};
#if defined(__EMSCRIPTEN__)
  // JavaScript parses this into the same number, and to_chars would add 60 KB to a site's download.
  out.append(digits.data(), std::snprintf(digits.data(), digits.size(), "%.17g", number));
#else
  out.append(digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr);
#endif
}

}  // namespace ladder
