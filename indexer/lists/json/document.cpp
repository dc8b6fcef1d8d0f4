#include "indexer/lists/json/document.hpp"

#include <utility>

#include "common/quote.hpp"
#include "common/text/lines.hpp"
#include "indexer/lists/json/lexer.hpp"

namespace ladder::lists {
namespace {

using Kind = Document::Kind;

/// Forgives what people and other languages add to JSON, but not a bracket that is never closed.
class Parser {
 public:
  Parser(std::string_view text, const Source& source) : lexer_{text, source}, source_{source} {}

  Document parse() && {
    advance();
    const bool is_data = starts_collection();
    push(is_data ? Kind::array : Kind::object);
    if (is_data) {
      parse_data();
    } else {
      parse_program();
    }
    close(0);
    return std::move(document_);
  }

 private:
  [[nodiscard]] bool at(Token::Kind kind) const { return token_.kind == kind; }
  [[nodiscard]] bool starts_collection() const {
    return at(Token::Kind::open) || at(Token::Kind::words);
  }
  [[nodiscard]] bool starts_scalar() const {
    return at(Token::Kind::string) || at(Token::Kind::bare);
  }
  void advance() { token_ = lexer_.next(); }

  [[noreturn]] void refuse(const std::string& fact) const {
    throw Error{ErrorCode::limit,
                source_.report.name + " " + fact + ". Save its words one a line."};
  }

  std::size_t push(Kind kind, std::string_view text = {}) {
    const std::size_t value = document_.nodes.size();
    if (value == max_values) refuse("has more than " + counted(max_values, "value"));
    text = trim(text);
    document_.nodes.push_back({kind, static_cast<std::uint32_t>(document_.texts.size()),
                               static_cast<std::uint32_t>(text.size()),
                               static_cast<std::uint32_t>(value + 1)});
    document_.texts += text;
    return value;
  }

  void close(std::size_t value) {
    document_.nodes[value].end = static_cast<std::uint32_t>(document_.nodes.size());
  }

  /// One value, or one a line.
  void parse_data() {
    while (!at(Token::Kind::end)) {
      if (starts_collection()) {
        parse_value(0);
      } else if (at(Token::Kind::comma) || token_.text.starts_with('.') || token_.text == "as" ||
                 token_.text == "const") {
        advance();
      } else {
        lexer_.fail("has " + quote(token_.text) + " after the end of the data");
      }
    }
  }

  /// Keeps the collections that are assigned, exported or returned, each under its name.
  void parse_program() {
    std::string name;
    bool in_type = false;
    bool expecting = false;
    while (!at(Token::Kind::end)) {
      if (expecting && starts_collection()) {
        push(Kind::string, name);
        parse_value(0);
        expecting = in_type = false;
        continue;
      }
      if (token_.starts_line || at(Token::Kind::comma)) expecting = false;
      if (token_.starts_line) in_type = false;
      if (at(Token::Kind::colon)) in_type = true;
      if (at(Token::Kind::bare) && !in_type && !expecting) name = token_.text;
      if (at(Token::Kind::equals) || name == "default" || name == "return") expecting = true;
      advance();
    }
  }

  void parse_value(std::size_t depth) {
    if (at(Token::Kind::open)) return parse_brackets(depth + 1);
    if (at(Token::Kind::words)) {
      const std::size_t array = push(Kind::array);
      for (std::string_view rest = token_.text; !rest.empty();) {
        const std::string_view word = take_token(rest, " \t\n,");
        if (!word.empty()) push(Kind::string, word);
      }
      close(array);
    } else {
      push(at(Token::Kind::string) ? Kind::string : Kind::bare, token_.text);
    }
    advance();
  }

  void parse_brackets(std::size_t depth) {
    if (depth > max_nesting) refuse("is nested more than " + with_commas(max_nesting) + " deep");
    const char opener = token_.text.front();
    const char closer = opener == '[' ? ']' : (opener == '{' ? '}' : ')');
    const std::size_t value = push(Kind::array);
    advance();
    while (!at(Token::Kind::close)) {
      if (at(Token::Kind::end)) lexer_.fail("ends before " + quote({&opener, 1}) + " is closed");
      const bool after_first_key = opener == '{' && document_.nodes.size() == value + 2 &&
                                   !document_.is_container(value + 1);
      if (after_first_key && at(Token::Kind::colon)) {
        document_.nodes[value].kind = Kind::object;
        parse_member_value(depth);
      } else if (!starts_scalar() && !starts_collection()) {
        advance();
      } else if (document_.kind(value) == Kind::object) {
        parse_member(depth);
      } else {
        parse_value(depth);
      }
    }
    if (token_.text.front() != closer) {
      lexer_.fail("closes " + quote({&opener, 1}) + " with " + quote(token_.text));
    }
    close(value);
    advance();
  }

  /// What is not a key and a colon, such as the rest of an expression, is dropped.
  void parse_member(std::size_t depth) {
    const std::size_t key = document_.nodes.size();
    parse_value(depth);
    if (at(Token::Kind::colon) && !document_.is_container(key)) return parse_member_value(depth);
    if (document_.kind(key) == Kind::string) {
      lexer_.fail("has no value for the key " + quote(document_.text(key)));
    }
    document_.nodes.resize(key);
  }

  void parse_member_value(std::size_t depth) {
    advance();
    if (!starts_scalar() && !starts_collection()) lexer_.fail("has a key without a value");
    parse_value(depth);
  }

  Lexer lexer_;
  const Source& source_;
  Token token_;
  Document document_;
};

}  // namespace

Document parse_document(std::string_view text, const Source& source) {
  return Parser{text, source}.parse();
}

}  // namespace ladder::lists
