// Finds the collections in a program, in any language, and writes them as JSON. It knows brackets,
// quotes, comments and assignments, and nothing else of any grammar.

#include <algorithm>
#include <utility>

#include "common/text/decode.hpp"
#include "common/text/lines.hpp"
#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/json/json.hpp"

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

std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') json += '\\';
    json += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
  }
  return json + '"';
}

/// JSON for an array or an object that may yet grow, or for one plain value.
struct Json {
  std::string brackets{};   ///< "[]", "{}", or none for a plain value.
  std::string items{};      ///< Parted by commas.
  std::string_view name{};  ///< Of the variable that has it.

  [[nodiscard]] std::string text() const {
    return brackets.empty() ? items : brackets[0] + items + brackets[1];
  }
  void add(const std::string& more) {
    items.append(items.empty() || more.empty() ? "" : ",") += more;
  }
};

class Translator {
 public:
  Translator(std::string_view text, const Source& source) : text_{text}, source_{source} {}

  Translation translate() {
    static const Regex harmless{R"([,;]|\..*|as|const)"};
    static const Regex heading{R"(\s*\[[\w.]+\]\s+\w)"};  // As in TOML and C#.
    if (!token_.is("{") &&
        (heading.at(text_) || token_.kind == Kind::string || !begins_collection()))
      return {read_program(), true};
    std::string json;
    for (; token_.kind != Kind::end; take()) {
      while (token_.is("[{(") || token_.kind == Kind::words) json += read_value(0).text() + '\n';
      if (token_.kind == Kind::end || harmless.whole(token_.text)) continue;
      fail("has " + quote(token_.text) + " after the end of the data");
    }
    return {json, false};
  }

 private:
  using Kind = Token::Kind;

  /// What has been seen of a statement.
  struct Statement {
    std::string_view name{};  ///< The last name, until it is given a value.
    bool expecting = false;   ///< A collection that comes next belongs to the name.
    bool adding = false;      ///< It says "+", "append" or the like.
    bool in_type = false;
    Json before{"[]"};  ///< What it took from other variables, as in `answers + [...]`.
  };

  Token take() { return std::exchange(token_, after(token_)); }
  [[nodiscard]] Token after(const Token& token) const { return token_at(text_, token.end); }

  [[noreturn]] void fail(const std::string& fact) const {
    const auto line = std::count(text_.begin(), token_.text.begin(), '\n') + 1;
    source_.fail("line " + with_commas(line) + " " + fact,
                 "Mend the JSON or the array, or use --layout or --pattern");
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
  [[nodiscard]] bool begins_collection() const {
    if (!token_.is("{(")) return token_.is("[") || begins_words();
    Token next = token_;
    for (int depth = 0; depth < 4 && next.is("[{("); ++depth) next = after(next);
    return next.kind <= Kind::words || next.text.starts_with("..") ||
           (token_.is("{") && after(next).is(":"));
  }

  /// An object of the variables that are given collections.
  std::string read_program() {
    static const Regex subscript{R"(\[ *[\w.]* *\])"};
    Statement statement{.expecting = true};  // The text may be one call, as in Counter({...}).
    std::vector<Json> unassigned;
    for (bool continues = true; token_.kind != Kind::end;) {
      if (token_.starts_line && !continues && !token_.is("[{(=") && !token_.text.starts_with('.'))
        statement = {};
      continues = token_.is("=<[{(") || token_.text == "+";
      const std::size_t start = token_.text.begin() - text_.begin();
      if (token_.is("[") && subscript.at(text_, start)) {
        while (!take().is("]")) continue;
      } else if (statement.expecting && begins_collection()) {
        assign(statement);
      } else if (statement.name != "import" &&
                 (token_.kind == Kind::words ||
                  (token_.is("[{(") && run_of_strings().at(text_, start)))) {
        unassigned.emplace_back(read_value(0)).name = statement.name;
      } else {
        follow(statement, take());
      }
    }
    // Unassigned strings are mostly arguments, so they count only if they are the bulk of the data.
    const auto bytes = [](const Json& value) { return value.items.size(); };
    variables_.insert(variables_.end(), unassigned.begin(), unassigned.end());
    const auto assigned_end = variables_.end() - std::ssize(unassigned);
    if (std::ranges::max_element(variables_, {}, bytes) < assigned_end)
      variables_.erase(assigned_end, variables_.end());
    Json all{"{}"};
    for (const Json& value : variables_) all.add(json_string(value.name) + ':' + value.text());
    return all.text();
  }

  /// Takes in a token that is outside any collection.
  void follow(Statement& statement, const Token& token) {
    static const Regex parts{
        R"((?i)[*&$@]*+(.{0,99}?)(\++|\||\.(?:add(?:all)?|append|concat|extend|push(?:_back)?|union|update))?)"};
    if (token.is(";") || token.kind == Kind::string) statement = {};
    if (token.is(":")) statement.in_type = true;
    if (token.is("=<")) statement = {statement.name, true, statement.adding};
    if (token.text == "return" || token.text == "default") statement = {token.text, true};
    if (token.kind != Kind::bare || statement.in_type) return;
    const Match match = parts.whole(token.text);
    if (!match[1].empty() &&
        (!statement.expecting || statement.name.empty() || after(token).is("=")))
      statement.name = match[1];
    if (const Json* const other = find(match[1]);
        other != nullptr && other->name != statement.name) {
      Json* const own = statement.adding ? find(statement.name) : nullptr;
      spread(*other, own != nullptr ? *own : statement.before);
    }
    if (match.has(2) && (find(statement.name) != nullptr || statement.name.find('.') == nowhere)) {
      statement.adding |= !statement.expecting;
      statement.expecting = true;
    }
  }

  /// A variable has all that it is ever given. One that only copies others is left out: it adds no
  /// words, and would make the choice ambiguous.
  void assign(Statement& statement) {
    has_literal_ = false;
    Json value = read_value(0);
    if (value.brackets.empty() && statement.adding) value.brackets = "[]";
    if (find(statement.name) == nullptr && has_literal_ && !value.brackets.empty()) {
      constexpr std::size_t most = 4096;
      if (variables_.size() == most) source_.pass_limit("has more than " + counted(most, "array"));
      variables_.push_back({value.brackets, {}, statement.name});
    }
    if (Json* const own = find(statement.name); own != nullptr && !value.brackets.empty()) {
      spread(statement.before, *own);
      if (!spread(value, *own)) source_.warn("left out a part of " + quote(own->name) + ".");
    }
    statement = {statement.name};
  }

  Json* find(std::string_view name) {
    const auto found = std::ranges::find(variables_, name, &Json::name);
    return found == variables_.end() ? nullptr : &*found;
  }

  bool spread(const Json& from, Json& into) {
    if (from.items.empty()) return true;
    if (from.brackets != into.brackets && !into.items.empty()) return false;
    // Variables that are built from each other can double with each line.
    copied_ += from.items.size();
    if (copied_ > max_list_bytes) source_.pass_limit("has too much in its arrays");
    into.brackets = from.brackets;
    into.add(from.items);
    return true;
  }

  Json read_value(std::size_t depth) {
    static const Regex number{R"(-?(?:0|[1-9]\d{0,30})(?:\.\d{1,30})?(?:[eE][-+]?\d\d?)?)"};
    if (token_.is("[{(")) return read_brackets(depth + 1);
    const bool words = begins_words();
    const Token token = take();
    if (token.kind == Kind::bare && number.whole(token.text)) return {{}, std::string{token.text}};
    // Beside strings, a bare name is a keyword or a variable.
    if (token.kind == Kind::bare && has_quotes_ && is_wordy(token.text)) return {{}, "null"};
    has_literal_ |= token.kind != Kind::bare;
    const std::string text = unescaped(token.text);
    if (!words) return {{}, json_string(text)};
    Json array{"[]"};
    for (std::string_view rest = text; !rest.empty();)
      array.add(json_string(take_token(rest, " \t\n,|")));
    return array;
  }

  /// Moves on to a value, past separators and the names in calls. False at a closing bracket.
  bool find_value() {
    static const Regex call{R"(new |@"|\.[a-z]|[\w.:<>]+\()"};
    for (; token_.kind != Kind::end && !token_.is("]})"); take()) {
      if (token_.is("\"'`")) fail("has a string that never ends");
      const bool is_call = token_.kind == Kind::bare && has_quotes_ &&
                           call.at(text_, token_.text.begin() - text_.begin());
      if (token_.kind == Kind::mark ? token_.is("[{(") : !is_call) return true;
    }
    return false;
  }

  Json read_brackets(std::size_t depth) {
    check_nesting(depth, source_);
    const std::string_view opener = take().text;
    Json group{"[]"};
    Json last;
    while (find_value()) last = read_item(group, opener == "(", depth);
    if (token_.kind == Kind::end) fail("ends before " + quote(opener) + " is closed");
    if (!token_.is(opener == "(" ? ")" : opener == "[" ? "]" : "}"))
      fail("closes " + quote(opener) + " with " + quote(token_.text));
    take();
    return opener == "(" && last.text() == group.items ? last : group;  // (x) is x.
  }

  /// Adds the next item or member to `group`, and returns its value.
  Json read_item(Json& group, bool in_call, std::size_t depth) {
    static const Regex spreading{R"((?:\.\.\.?|\*\*?)(.*))"};
    const Token first = token_;
    if (const Match match = first.kind == Kind::bare ? spreading.whole(first.text) : Match{}) {
      const Json* const other = find(match[1]);
      if (other == nullptr || !spread(*other, group))
        source_.warn("could not tell what " + quote(first.text) + " adds.");
      take();
      return {};
    }
    Json value = read_value(depth);
    if (first.kind != Kind::mark && token_.is(":=")) {
      const bool is_keyword = take().text == "=" && in_call;
      if (!find_value()) fail("has a key without a value");
      value = read_value(depth);
      if (is_keyword || value.text().empty()) return {};
      has_literal_ = true;
      if (group.items.empty()) group.brackets = "{}";
      group.add((group.brackets == "{}" ? json_string(unescaped(first.text)) + ':' : "") +
                value.text());
    } else if (group.brackets == "[]") {
      group.add(value.text());
    } else if (first.kind == Kind::string) {
      fail("has no value for the key " + quote(first.text));
    }
    return value;
  }

  std::string_view text_;
  const Source& source_;
  bool has_quotes_{Regex{"[\"'`]|“|‘"}.find(text_)};
  Token token_ = token_at(text_, 0);
  std::vector<Json> variables_;
  bool has_literal_ = false;
  std::size_t copied_ = 0;
};

}  // namespace

Translation translate_to_json(std::string_view text, const Source& source) {
  return Translator{text, source}.translate();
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
      R"((?:\.(?:txt|text|[ct]sv|tab|dic|dict|dat|lst|list|md|ya?ml))?)"};
  const std::string_view start = text.substr(0, std::size_t{1} << 15);
  if (data.at(start)) return true;
  if (source.is_spreadsheet()) return false;
  return assignment.find(start) ||
         (!extension_of_text.whole(source.extension) && run_of_strings().find(start));
}

}  // namespace ladder::lists
