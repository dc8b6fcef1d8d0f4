// Finds the literals in a program, in any language. It knows brackets, quotes, comments and
// assignments, and nothing else of any grammar.

#include <algorithm>
#include <utility>
#include <vector>

#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/json/json.hpp"
#include "indexer/lists/text/shapes.hpp"

namespace ladder::lists {
namespace {

/// What may come between tokens: white space, comments, and apostrophes that are not quotes.
constexpr const char* gap = R"re((?x)(?:
      \s++ | ， | 、 | (?: \#(?!\{|define) | // | --\s | ;; | ``` ) .*+
    | /\* (?: [^*]++ | \*(?!/) )*+ (?:\*/)? | \(\*\s (?: [^*]++ | \*(?!\)) )*+ (?:\*\))?
    | &'\w+ | '(?=\(") )*+ )re";

/// A bracket and three strings: data, even where nothing is assigned.
const Regex& run_of_strings() {
  static const Regex run{std::string{"[[({]"} + gap + R"re((?: (["']) [^"'\s]++ \1 [,;]? )re" +
                         gap + "){3} | (?:~w|qw)[[(]"};
  return run;
}

struct Token {
  enum class Kind { string, words, mark, bare, end };

  Kind kind;
  std::string_view text;  ///< Of a string or words: what is between the quotes.
  std::size_t end;
  bool starts_line;

  [[nodiscard]] bool is(std::string_view marks) const {
    return kind == Kind::mark && marks.find(text.front()) != nowhere;
  }
};

Token token_at(std::string_view text, std::size_t from) {
  static const Regex token{std::string{"(?x)("} + gap + R"re() (?:
      [ubrL@]? (?| """ ( (?: [^"]++ | "(?!"") )*+ ) """ | ''' ( (?: [^']++ | '(?!'') )*+ ) '''
                 | " ( (?: [^"\\\n]++ | \\[\s\S] )*+ ) " | ' ( (?: [^'\\\n]++ | \\[\s\S] )*+ ) '
                 | ` ( [^`]*+ ) ` | “ (.{0,200}?) ” | ‘ (.{0,200}?) ’ | (?<=[\s\[{,]) : ([a-z]\w*+) )
    | (?: %[wWiI] | ~w | qw ) (?| \[ ([^][]*+) \] | \( ([^()]*+) \) | \{ ([^{}]*+) \} | < ([^<>]*+) >
                                | / ([^/]*+) / | \| ([^|]*+) \| | ! ([^!]*+) ! )
    | (?| :(=) | (<)- | (\[)\| | \|(\]) | (=>?|[][{}(),;"'`]|:(?!:)) )
    | ( (?: :: | (?! ， | 、 | <- | \|\] ) [^][{}(),;:="'`\s] )++ )
    | \z () ))re"};
  const Match match = token.at(text, from);
  std::size_t kind = 0;
  while (!match.has(2 + kind)) ++kind;
  return {static_cast<Token::Kind>(kind), match[2 + kind], from + match[0].size(),
          match[1].find('\n') != nowhere};
}

std::string unescaped(std::string_view literal) {
  static const Regex escape{R"((?xi) \\ (?: u(D[89AB][\dA-F]{2}) \\u(D[C-F][\dA-F]{2})
    | (?| u\{([\dA-F]{1,6})\} | (?-i:U)([\dA-F]{8}) | u([\dA-F]{4}) | x([\dA-F]{2}) ) | ([\s\S]) ))"};
  const auto number = [](std::string_view hex) {
    return std::stoul(std::string{hex}, nullptr, 16);
  };
  std::string text{literal};
  escape.replace(text, [&](const Match& match) -> std::string {
    if (match.has(4)) return has_at(match[4], 0, "bfnrtv0") ? " " : std::string{match[4]};
    const auto value = match.has(3)
                           ? number(match[3])
                           : 0x10000 + (number(match[1]) % 1024 << 10) + number(match[2]) % 1024;
    if (value > 0x10FFFF || (value >= 0xD800 && value < 0xE000)) return "\xFF";  // No character.
    std::string character;
    append_code_point(character, static_cast<char32_t>(value));
    return character;
  });
  return text;
}

Json json_text(std::string_view text) {
  return own(json_stringn_nocheck(text.data(), text.size()));
}

class Parser {
 public:
  Parser(std::string_view text, const Source& source) : text_{text}, source_{source} {}

  Document parse() {
    static const Regex harmless{R"([,;]|\..*|as|const)"};
    static const Regex heading{R"(\s*\[[\w.]+\]\s+\w)"};  // As in TOML and C#.
    if (!token_.is("{") && (heading.at(text_) || token_.kind == Kind::string || !begins_literal()))
      return read_program();
    const Json values = own(json_array());
    for (; token_.kind != Kind::end; take()) {
      while (token_.is("[{(") || token_.kind == Kind::words)
        json_array_append(values.get(), read_value(0).get());
      if (token_.kind == Kind::end || harmless.whole(token_.text)) continue;
      fail("has " + quote(token_.text) + " after the end of the data");
    }
    if (computes()) fail("ends an array that is computed");
    return {values};
  }

 private:
  using Kind = Token::Kind;

  struct Statement {
    std::string name{};    ///< The last name, until it is given a value.
    bool assigns = false;  ///< A literal that comes next belongs to the name.
    bool adds = false;     ///< It says "+=", "append" or the like.
    bool in_type = false;
    bool has_literal = false;
    std::vector<Json> parts{};  ///< Its literals, and the variables that it adds to them.
  };

  Token take() {
    if (token_.kind == Kind::bare && has_quotes_) code_.append(token_.text) += ' ';
    return std::exchange(token_, after(token_));
  }
  [[nodiscard]] Token after(const Token& token) const { return token_at(text_, token.end); }
  [[nodiscard]] std::size_t offset() const { return token_.text.begin() - text_.begin(); }
  [[nodiscard]] json_t* variable(std::string_view name) const {
    return json_object_get(program_.root.get(), std::string{name}.c_str());
  }

  [[noreturn]] void fail(const std::string& fact) const {
    source_.fail(
        "line " + with_commas(std::ranges::count(text_.substr(0, offset()), '\n') + 1) + " " + fact,
        "Fix the JSON or the array, or use --layout or --pattern");
  }

  /// Whether the statement so far filters, maps or removes, or spreads what is not known.
  [[nodiscard]] bool computes() const {
    static const Regex sign{R"((?xi) \bfor\b.*\bin\b | (?:^|\ )-\  | \x00 | (?<![a-z_])
      (?:filter|where|reject|select|map|remove|delete|discard|difference|except|sp?lice|pop) (?:all|if|not)?\b)"};
    return static_cast<bool>(sign.find(code_));
  }

  /// Whether a string is words: it is split, or has one on each of its lines.
  [[nodiscard]] bool begins_words() const {
    static const Regex split{R"(\.[sS]plit)"};
    static const Regex lines{R"(\s*+(?:\S++ *+\n\s*+){3,}+\S*+)"};
    return token_.kind == Kind::words ||
           (token_.kind == Kind::string &&
            (split.at(text_, token_.end) || lines.whole(token_.text)));
  }

  /// Whether data begins here, and not a block or a call's arguments.
  [[nodiscard]] bool begins_literal() const {
    if (!token_.is("{(")) return token_.is("[") || begins_words();
    Token next = token_;
    for (int depth = 0; depth < 4 && next.is("[{("); ++depth) next = after(next);
    return next.kind <= Kind::words || next.text.starts_with("..") ||
           (token_.is("{") && after(next).is(":"));
  }

  Document read_program() {
    static const Regex subscript{R"(\[ *[\w.]* *\])"};
    Statement statement{.assigns = true};  // The text may be one call, as in Counter({...}).
    for (bool continues = true; token_.kind != Kind::end;) {
      if (token_.starts_line && !continues && !token_.is("[{(=") && !token_.text.starts_with('.'))
        finish(statement);
      continues = token_.is("=<[{(") || token_.text == "+";
      if (token_.is("[") && subscript.at(text_, offset())) {
        while (!take().is("]")) continue;
      } else if (statement.assigns
                     ? begins_literal()
                     : statement.name != "import" &&
                           (token_.kind == Kind::words ||
                            (token_.is("[{(") && run_of_strings().at(text_, offset())))) {
        has_literal_ = false;
        continues = false;
        const Json value = read_value(0);
        if (json_is_array(value.get()) || json_is_object(value.get()) || statement.adds) {
          statement.has_literal |= has_literal_;
          statement.parts.push_back(value);
        }
      } else {
        follow(statement, take());
      }
    }
    finish(statement);
    return std::move(program_);
  }

  /// Takes in a token that is outside any literal.
  void follow(Statement& statement, const Token& token) {
    static const Regex parts{
        R"((?i)[*&$@]*+(.{0,99}?)(\++|\||\.(?:add(?:all)?|append|concat|extend|push(?:_back)?|union|update))?)"};
    if ((token.is(";") && !statement.in_type) || (token.is(",") && after(token_).is("=")) ||
        (token.kind == Kind::string && statement.parts.empty()))
      finish(statement);
    if (token.is(":=<")) statement.in_type = token.is(":");
    if (token.is(":=<")) statement.assigns = !token.is(":");
    if (token.text == "return" || token.text == "default")
      statement = {std::string{token.text}, true};
    if (token.kind != Kind::bare || statement.in_type) return;
    const Match match = parts.whole(token.text);
    if (!match[1].empty() && statement.parts.empty() &&
        (!statement.assigns || statement.name.empty() || token_.is("=:"))) {
      statement.name = match[1];
    } else if (json_t* const other = variable(match[1]);
               other != nullptr && match[1] != statement.name) {
      statement.parts.push_back(own(json_incref(other)));
    }
    if (match.has(2) && !statement.assigns && variable(statement.name) != nullptr)
      statement.assigns = statement.adds = true;
  }

  /// A variable has all that it is ever given. One that only copies others is left out: it adds no
  /// words, and would make the choice ambiguous.
  void finish(Statement& statement) {
    static const Regex blocklist{
        "(?i)ban(?!k)|bl[ao]ck|stop|exclu|bad|forbid|deny|ignor|skip|profan|rude"};
    const std::string& name = statement.name;
    if (statement.has_literal && variable(name) == nullptr) {
      const Json first =
          own(json_is_object(statement.parts[0].get()) ? json_object() : json_array());
      json_object_set_nocheck(program_.root.get(), name.c_str(), first.get());
      if (blocklist.find(name)) program_.computed.insert(name);
    }
    if (statement.has_literal || statement.adds) {
      for (const Json& part : statement.parts) spread(part.get(), variable(name));
    }
    if (computes() || (statement.adds && statement.parts.empty())) {
      for (const auto used : split_tokens(code_, " .!$@*&")) program_.computed.emplace(used);
    }
    statement = {};
    code_.clear();
  }

  void spread(json_t* from, json_t* into) {
    // Variables that are built from each other can double with each line.
    copied_ += count_values(from, source_);
    if (copied_ > 2 * max_json_values) source_.pass_limit("has too much in its arrays");
    const int failed = json_is_object(from)   ? json_object_update(into, from)
                       : json_is_array(from)  ? json_array_extend(into, from)
                       : json_is_string(from) ? json_array_append(into, from)
                                              : -1;
    if (failed != 0) code_ += '\0';
  }

  Json read_value(std::size_t depth) {
    if (token_.is("[{(")) return read_brackets(depth + 1);
    const bool words = begins_words();
    const Token token = take();
    if (token.kind == Kind::bare) {
      if (const auto number = read_number(token.text).with_point) return own(json_real(*number));
      if (has_quotes_) return own(json_null());  // Beside strings, it is a keyword or a variable.
    }
    has_literal_ |= token.kind != Kind::bare;
    const std::string text = unescaped(token.text);
    if (!words) return json_text(text);
    Json array = own(json_array());
    for (const auto word : split_tokens(text, " \t\n,|"))
      json_array_append(array.get(), json_text(word).get());
    return array;
  }

  /// Moves on to a value, past separators and the names in calls. False at a closing bracket.
  bool find_value() {
    static const Regex call{R"(new |@"|\.[a-z]|[\w.:<>]+\()"};
    for (; token_.kind != Kind::end && !token_.is("]})"); take()) {
      if (token_.is("\"'`")) fail("has a string that never ends");
      const bool is_call = token_.kind == Kind::bare && has_quotes_ && call.at(text_, offset());
      if (token_.kind == Kind::mark ? token_.is("[{(") : !is_call) return true;
    }
    return false;
  }

  Json read_brackets(std::size_t depth) {
    static const Regex spreading{R"((?:\.\.\.?|\*\*?)(.*))"};
    if (depth > max_json_depth) source_.pass_limit("is nested more than 64 deep");
    const std::string_view opener = take().text;
    const Json items = own(json_array());
    const Json members = own(json_object());
    while (find_value()) {
      const Token first = token_;
      const Json value = read_value(depth);
      if (const Match match = first.kind == Kind::bare ? spreading.whole(first.text) : Match{}) {
        json_t* const other = variable(match[1]);
        spread(other, json_is_object(other) ? members.get() : items.get());
      } else if (first.kind != Kind::mark && token_.is(":=")) {
        const bool is_keyword = take().text == "=" && opener == "(";
        if (!find_value()) fail("has a key without a value");
        const Json given = read_value(depth);
        if (!is_keyword)
          json_object_set_nocheck(members.get(), unescaped(first.text).c_str(), given.get());
        has_literal_ |= !is_keyword;
      } else if (!first.is("(") || !after(first).is(")")) {  // "()" only ends a call.
        json_array_append(items.get(), value.get());
      }
    }
    if (token_.kind == Kind::end) fail("ends before " + quote(opener) + " is closed");
    if (!token_.is(opener == "(" ? ")" : opener == "[" ? "]" : "}"))
      fail("closes " + quote(opener) + " with " + quote(token_.text));
    json_t* const first = json_array_get(items.get(), 0);
    if (json_object_size(members.get()) > 0 && json_is_string(first))
      fail("closes a mix of keys and plain strings");
    take();
    if (json_object_size(members.get()) > 0) return members;
    return opener == "(" && json_array_size(items.get()) == 1 ? own(json_incref(first))
                                                              : items;  // (x) is x.
  }

  std::string_view text_;
  const Source& source_;
  bool has_quotes_{Regex{"[\"'`]|“|‘"}.find(text_)};
  Token token_ = token_at(text_, 0);
  Document program_{own(json_object())};
  std::string code_;  // The names and operators of the statement; a zero for what is not known.
  bool has_literal_ = false;
  std::size_t copied_ = 0;
};

}  // namespace

Document parse_source_code(std::string_view text, const Source& source) {
  return Parser{text, source}.parse();
}

bool looks_like_json(std::string_view text, const Source& source) {
  // A collection, as against a remark in brackets.
  static const std::string collection = R"re((?: (?:%[wWi]|~w|qw)[[({<|!/]
    | [[({] [ \t]*+ (?: [\n"'`[\]{}] | “ | ‘ | \(["'] | [u@|]\ ?["'] | // | /\* | \#\  | \.\.\. )
    | [[{] (?: [ \t]*+ (?: : | \z ) | [^,:\]}\n]*+ , ) | \{ [^,:\]}\n]*+ : ))re";
  static const Regex data{gap + std::string{R"re((?: (?:new\ )? [\w.]++ \( \s*+ )?)re"} +
                          collection};
  static const Regex assignment{R"re((?x) ^[ \t]*+
    (?: export\ default | [\w$@\x80-\xFF] [][\w\ .:<>$@,*&;'\x80-\xFF]*+ (?:=|(?<=<)-) (?: .{0,200}?= )?? )
    \s*+ [][\w\ .:<>&!@\x80-\xFF]{0,80}? (?: \s*+ )re" +
                                collection + R"re( | ["'`][^.]*+\.split | `\s*+\S++\n ))re"};
  static const Regex extension_of_text{
      R"((?:\.(?:txt|text|[ct]sv|tab|dic|dict|dat|lst|list|ya?ml))?)"};
  const std::string_view start = text.substr(0, std::size_t{1} << 15);
  if (data.at(start)) return true;
  if (source.is_spreadsheet() || source.extension == ".md") return false;
  return assignment.find(start) ||
         (!extension_of_text.whole(source.extension) && run_of_strings().find(start));
}

}  // namespace ladder::lists
