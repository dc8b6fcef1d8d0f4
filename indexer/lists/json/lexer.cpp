#include "indexer/lists/json/lexer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <utility>

#include "common/text/lines.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"

namespace ladder::lists {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

constexpr std::string_view bare_ends = " \t\n[]{}(),;:=\"'`";
constexpr std::array<Pair, 7> quotes{{{R"(""")", R"(""")"},
                                      {"'''", "'''"},
                                      {"\"", "\""},
                                      {"'", "'"},
                                      {"`", "`"},
                                      {"“", "”"},
                                      {"‘", "’"}}};

Token::Kind kind_of_mark(char mark) {
  if (mark == '[' || mark == '{' || mark == '(') return Token::Kind::open;
  if (mark == ']' || mark == '}' || mark == ')') return Token::Kind::close;
  if (mark == ',' || mark == ';') return Token::Kind::comma;
  if (mark == ':') return Token::Kind::colon;
  return mark == '=' ? Token::Kind::equals : Token::Kind::bare;
}

std::string_view take(std::string_view& text, std::size_t bytes) {
  const std::string_view taken = text.substr(0, bytes);
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

void Lexer::fail(const std::string& fact) const {
  const auto line = std::count(text_.begin(), text_.end() - rest_.size(), '\n') + 1;
  source_.fail("line " + with_commas(line) + " " + fact,
               "Mend the JSON or the array, or choose another --layout");
}

Token Lexer::next() {
  const bool starts_line = skip_space();
  Token token = rest_.empty() ? Token{} : read();
  token.starts_line = starts_line;
  return token;
}

/// Returns whether a line ended.
bool Lexer::skip_space() {
  bool line_ended = false;
  while (!rest_.empty()) {
    if (rest_.front() == '\n' || rest_.front() == '#' || rest_.starts_with("//") ||
        rest_.starts_with("```")) {
      take_line(rest_);
      line_ended = true;
    } else if (rest_.starts_with("/*")) {
      const std::size_t end = rest_.find("*/", 2);
      if (end == nowhere) fail("opens a comment that never ends");
      rest_.remove_prefix(end + 2);
    } else if (is_blank(rest_.front())) {
      rest_.remove_prefix(1);
    } else {
      break;
    }
  }
  return line_ended;
}

Token Lexer::read() {
  const bool has_prefix = has_at(rest_, 0, "ubr") && has_at(rest_, 1, "\"'");
  if (has_prefix) rest_.remove_prefix(1);
  for (const auto& [open, close] : quotes) {
    if (rest_.starts_with(open)) return read_string(open, close);
  }
  if (rest_.size() > 2 && rest_[0] == '%' && has_at(rest_, 1, "wWiI")) {
    return read_percent_words();
  }
  if (rest_.starts_with("=>")) return {Token::Kind::colon, take(rest_, 2)};
  const char before = rest_.size() == text_.size() ? ' ' : rest_.data()[-1];
  if (rest_.size() > 1 && rest_[0] == ':' && rest_[1] >= 'a' && rest_[1] <= 'z' &&
      std::string_view{" \t\n[{,"}.find(before) != nowhere) {
    rest_.remove_prefix(1);
    return {Token::Kind::string, take(rest_, rest_.find_first_of(bare_ends))};
  }
  const Token::Kind kind = kind_of_mark(rest_.front());
  return {kind, take(rest_, kind == Token::Kind::bare ? rest_.find_first_of(bare_ends) : 1)};
}

Token Lexer::read_string(std::string_view open, std::string_view close) {
  const bool one_line = open == "\"" || open == "'";
  rest_.remove_prefix(open.size());
  string_.clear();
  while (!rest_.starts_with(close)) {
    if (rest_.empty() || (one_line && rest_.front() == '\n')) fail("has a string that never ends");
    const char byte = take(rest_, 1).front();
    if (byte == '\\' && !rest_.empty()) {
      read_escape();
    } else {
      string_ += byte;
    }
  }
  rest_.remove_prefix(close.size());
  return {rest_.starts_with(".split") ? Token::Kind::words : Token::Kind::string, string_};
}

Token Lexer::read_percent_words() {
  constexpr std::string_view openers = "[({<";
  const char open = take(rest_, 3).back();
  const std::size_t pair = openers.find(open);
  const std::size_t end = rest_.find(pair == nowhere ? open : std::string_view{"])}>"}[pair]);
  if (end == nowhere) fail("opens an array that never ends");
  return {Token::Kind::words, take(rest_, end + 1).substr(0, end)};
}

void Lexer::read_escape() {
  constexpr std::string_view letters = "bfnrtv0";
  constexpr std::string_view meanings{"\b\f\n\r\t\v\0", 7};
  const char letter = take(rest_, 1).front();
  if (letter != 'u' && letter != 'U' && letter != 'x') {
    const std::size_t known = letters.find(letter);
    string_ += known == nowhere ? letter : meanings[known];
    return;
  }
  char32_t value = read_hex(letter == 'x' ? 2 : (letter == 'u' ? 4 : 8));
  if (value >= 0xD800 && value < 0xDC00 && rest_.starts_with("\\u")) {
    rest_.remove_prefix(2);
    const char32_t low = read_hex(4);
    if (low >= 0xDC00 && low < 0xE000) value = 0x10000 + ((value - 0xD800) << 10) + (low - 0xDC00);
  }
  if (value > 0x10FFFF || (value >= 0xD800 && value < 0xE000)) {
    string_ += '\xFF';  // Not a character, so the word is skipped as invalid.
  } else {
    append_code_point(string_, value);
  }
}

/// Reads so many hexadecimal digits, or any number of them in braces.
char32_t Lexer::read_hex(std::size_t digits) {
  const bool braced = rest_.starts_with('{');
  if (braced) rest_.remove_prefix(1);
  const std::string_view hex = take(rest_, braced ? rest_.substr(0, 8).find('}') : digits);
  std::uint32_t value = 0;
  const auto [stop, error] = std::from_chars(hex.begin(), hex.end(), value, 16);
  if (error != std::errc{} || stop != hex.end()) fail("has a bad escape");
  if (braced) take(rest_, 1);
  return value;
}

}  // namespace ladder::lists
