#include "common/text/lines.hpp"

#include <array>
#include <cstdint>
#include <utility>

#include "common/words/letters.hpp"

namespace ladder {
namespace {

/// The bytes that begin a character which tidy() may change.
constexpr std::array<bool, 256> untidy_starts = [] {
  std::array<bool, 256> starts{};
  for (const int byte : {0x00, 0x0B, 0x0C, 0x0D, 0x1A, 0xC2, 0xE2, 0xE3, 0xEF}) starts[byte] = true;
  return starts;
}();

bool is_untidy_start(char byte) { return untidy_starts[static_cast<std::uint8_t>(byte)]; }

bool starts_with_digit_group(std::string_view text) {
  return text.size() >= 3 && is_digit(text[0]) && is_digit(text[1]) && is_digit(text[2]) &&
         (text.size() == 3 || !is_digit(text[3]));
}

/// What stands for `character`, whose code point is `value`, between `before` and `after`.
std::string_view tidied(std::string_view character, char32_t value, char before,
                        std::string_view after) {
  switch (value) {
    case '\r':
      return after.starts_with('\n') ? "" : "\n";
    case '\v':
    case '\f':
    case 0x85:
    case 0x2028:
    case 0x2029:
      return "\n";
    case 0xA0:
    case 0x2009:
    case 0x202F:
      return is_digit(before) && starts_with_digit_group(after) ? "" : " ";
    case 0x00:
    case 0x1A:  // DOS's end of file.
    case 0x205F:
    case 0x3000:
      return " ";
    case 0xAD:    // A soft hyphen.
    case 0x200B:  // A space of no width.
    case 0x200E:  // The two marks of direction.
    case 0x200F:
    case 0xFEFF:  // The byte-order mark of a file that was joined on.
      return "";
    case 0x3001:
    case 0xFF0C:
      return ",";
    default:
      return value >= 0x2000 && value <= 0x200A ? " " : character;
  }
}

}  // namespace

void tidy(std::string& text) {
  const auto end = text.end();
  auto in = std::find_if(text.begin(), end, is_untidy_start);
  auto out = in;
  while (in != end) {
    if (!is_untidy_start(*in)) {
      *out++ = *in++;
      continue;
    }
    const std::string_view rest{in, end};
    const CodePoint first = first_code_point(rest);
    const char before = out == text.begin() ? '\n' : out[-1];
    for (const char byte :
         tidied(rest.substr(0, first.bytes), first.value, before, rest.substr(first.bytes))) {
      *out++ = byte;
    }
    in += static_cast<std::ptrdiff_t>(first.bytes);
  }
  text.erase(out, end);
}

bool is_rule(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of("-=_*~+|: \t") == std::string_view::npos;
}

bool is_comment(std::string_view line) {
  if (line.empty()) return false;
  switch (line.front()) {
    case '#':  // But a table's first heading may be "#", and its first cell "#N/A".
      return !has_at(line, 1, ",;\t") && !line.starts_with("#N/A");
    case '/':
      return line.starts_with("//");
    case '`':
      return line.starts_with("```");
    case ';':
      return line.starts_with(";;; ") || (line.starts_with("; ") && line.rfind(';') == 0);
    case '%':
    case '!':
      return line.size() > 2 && line[1] == ' ' && !is_digit(line[2]);
    case '-':
      return line.starts_with("-- ") || is_rule(line);
    case '=':
    case '_':
    case '*':
    case '~':
    case '+':
    case '|':
      return is_rule(line);
    default:
      return false;
  }
}

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (!is_blank(line[at - 1])) continue;
    const std::string_view rest = line.substr(at);
    if (rest.starts_with('#') || rest.starts_with("//")) return trim(line.substr(0, at));
  }
  return line;
}

std::string_view unquoted(std::string_view text) {
  using Pair = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Pair, 4> quotes{{{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
  for (const auto& [open, close] : quotes) {
    const std::size_t marks = open.size() + close.size();
    if (text.size() >= marks && text.starts_with(open) && text.ends_with(close)) {
      return trim(text.substr(open.size(), text.size() - marks));
    }
  }
  return text;
}

std::string ascii_lower(std::string_view text) {
  std::string lower{text};
  for (char& byte : lower) {
    if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
  }
  return lower;
}

}  // namespace ladder
