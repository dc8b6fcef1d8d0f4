#include "indexer/lists/json/document.hpp"

#include <set>
#include <utility>

#include "common/text/lines.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/json/json.hpp"
#include "indexer/lists/json/lexer.hpp"

namespace ladder::lists {
namespace {

using Kind = Document::Kind;

/// A bare token without the operator or method that adds to a collection: "a" for "a+" or "a.push".
std::string_view without_addition(std::string_view token) {
  for (const std::string_view ending :
       {"+", "|", ".add", ".append", ".concat", ".extend", ".push", ".union", ".update"}) {
    if (token.ends_with(ending)) return token.substr(0, token.size() - ending.size());
  }
  return token;
}

/// What has been seen of a statement of source code.
struct Statement {
  std::string name{};
  bool in_type = false;
  bool expecting = false;  ///< A collection that comes next belongs to the name.
  bool adding = false;     ///< It adds to what the name already has.
};

/// Forgives what people and other languages add to JSON, but not a bracket that is never closed.
class Parser {
 public:
  Parser(std::string_view text, const Source& source) : lexer_{text, source}, source_{source} {}

  Document parse(bool is_call) && {
    advance();
    const bool is_data = starts_collection();
    push(is_data ? Kind::array : Kind::object);
    if (is_data) {
      parse_data();
    } else {
      parse_program(is_call);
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

  /// Removes a value that is in no closed container, and leaves its children in its place.
  void dissolve(std::size_t value) {
    auto& nodes = document_.nodes;
    const auto next = nodes.erase(nodes.begin() + static_cast<std::ptrdiff_t>(value));
    for (auto node = next; node != nodes.end(); ++node) --node->end;
  }

  /// Replaces "([...])" or "([...], dtype=str)", which was just read, with its collection.
  void unwrap_argument(std::size_t call, bool has_keywords) {
    const std::size_t first = call + 1;
    if (first == document_.nodes.size() || !document_.is_container(first)) return;
    if (has_keywords) document_.nodes.resize(document_.nodes[first].end);
    if (document_.nodes[first].end == document_.nodes.size()) dissolve(call);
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

  /// Keeps the collections that are assigned, added, exported or returned, each under its name.
  void parse_program(bool is_call) {
    Statement statement{.expecting = is_call};
    for (; is_call && at(Token::Kind::bare); advance()) statement.name = token_.text;
    while (!at(Token::Kind::end)) {
      if (statement.expecting && starts_collection()) {
        parse_variable(statement);
        statement = {statement.name};
      } else {
        follow(statement);
        advance();
      }
    }
  }

  /// Takes in a token that is outside any collection.
  void follow(Statement& statement) const {
    if (token_.starts_line || at(Token::Kind::comma))
      statement.expecting = statement.adding = false;
    if (token_.starts_line) statement.in_type = false;
    if (at(Token::Kind::colon)) statement.in_type = true;
    if (at(Token::Kind::bare) && !statement.in_type) {
      const std::string_view name = without_addition(token_.text);
      if (!statement.expecting && !name.empty() && name.front() != '.') statement.name = name;
      if (name != token_.text && variables_.contains(statement.name)) {
        statement.expecting = statement.adding = true;
      }
    }
    statement.expecting |=
        at(Token::Kind::equals) || statement.name == "default" || statement.name == "return";
  }

  /// What is added to the latest variable joins it. Anything else is a member of its own.
  void parse_variable(const Statement& statement) {
    const std::size_t key = push(Kind::string, statement.name);
    parse_value(0);
    variables_.insert(statement.name);
    if (statement.adding && document_.text(latest_key_) == statement.name &&
        document_.kind(latest_key_ + 1) == document_.kind(key + 1)) {
      dissolve(key + 1);
      dissolve(key);
      close(latest_key_ + 1);
    } else {
      latest_key_ = key;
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
    bool has_keywords = false;
    advance();
    while (!at(Token::Kind::close)) {
      if (at(Token::Kind::end)) lexer_.fail("ends before " + quote({&opener, 1}) + " is closed");
      const bool after_first_key = opener == '{' && document_.nodes.size() == value + 2 &&
                                   !document_.is_container(value + 1);
      if (after_first_key && at(Token::Kind::colon)) {
        document_.nodes[value].kind = Kind::object;
        parse_member_value(depth);
      } else if (!starts_scalar() && !starts_collection()) {
        has_keywords |= at(Token::Kind::equals);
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
    if (opener == '(') unwrap_argument(value, has_keywords);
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
  std::set<std::string> variables_;
  std::size_t latest_key_ = 0;
};

}  // namespace

Document parse_document(std::string_view text, const Source& source) {
  return Parser{text, source}.parse(starts_with_call(text));
}

}  // namespace ladder::lists
