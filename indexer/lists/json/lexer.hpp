#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

struct Token {
  enum class Kind {
    end,
    string,  ///< In any quotes, or a Ruby symbol.
    bare,    ///< A number, a keyword or a name.
    words,   ///< Ruby's %w[...], or a string that is split(): words parted by white space.
    open,
    close,
    comma,  ///< Or a semicolon.
    colon,  ///< Or Ruby's "=>".
    equals,
  };

  Kind kind = Kind::end;
  std::string_view text{};  ///< Without quotes or escapes. Valid until the next token.
  bool starts_line = false;
};

/// The tokens that JSON and the literals of JavaScript, Python and Ruby share. Skips comments.
class Lexer {
 public:
  /// Both must outlive this.
  Lexer(std::string_view text, const Source& source) : text_{text}, rest_{text}, source_{source} {}

  Token next();

  /// Throws Error (bad_list), with the number of the line that is being read.
  [[noreturn]] void fail(const std::string& fact) const;

 private:
  bool skip_space();
  Token read();
  Token read_string(std::string_view open, std::string_view close);
  Token read_percent_words();
  void read_escape();
  char32_t read_hex(std::size_t digits);

  std::string_view text_;
  std::string_view rest_;
  const Source& source_;
  std::string string_;
};

}  // namespace ladder::lists
