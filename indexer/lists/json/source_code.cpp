// Finds the collections in a program, in any language, and writes them as JSON. It knows brackets,
// quotes, comments and assignments, and nothing else of any grammar.

#include <algorithm>
#include <map>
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
const std::string& gap() {
  static const std::string pattern = R"re((?:
      \s++ | ， | 、 | (?: \#(?!\{|define) | // | --\s | ;; | ``` ) .*+
    | /\* (?: [^*]++ | \*(?!/) )*+ (?:\*/)? | \(\*\s (?: [^*]++ | \*(?!\)) )*+ (?:\*\))?
    | &'\w+ | '(?=\(") )*+ )re";
  return pattern;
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
  static const Regex token{"(?x)(" + gap() + R"re() (?:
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
  std::string brackets{};  ///< "[]", "{}", or none for a plain value.
  std::string items{};     ///< Parted by commas.

  [[nodiscard]] std::string text() const {
    return brackets.empty() ? items : brackets[0] + items + brackets[1];
  }
  void add(const std::string& more) {
    items.append(items.empty() || more.empty() ? "" : ",") += more;
  }
};

class Translator {
 public:
  Translator(std::string_view text, const Source& source)
      : text_{text}, source_{source}, has_quotes_{Regex{"[\"'`]|“|‘"}.find(text)} {}

  Translation translate() {
    if (!token_.is("[{") && !(token_.is("(") && opens_data()) && token_.kind != Kind::words) {
      return {read_program(), true};
    }
    std::string json;
    while (token_.kind != Kind::end) {
      if (token_.is("[{(") || token_.kind == Kind::words) {
        json += read_value(0).text() + '\n';
      } else if (const Token after = take(); !after.is(",;") && !after.text.starts_with('.') &&
                                             after.text != "as" && after.text != "const") {
        fail("has " + quote(after.text) + " after the end of the data");
      }
    }
    return {json, false};
  }

 private:
  using Kind = Token::Kind;

  /// What has been seen of a statement.
  struct Statement {
    std::string_view last{};  ///< The last name.
    std::string_view name{};  ///< The variable that it gives a value.
    bool expecting = false;   ///< A collection that comes next belongs to that.
    bool adding = false;      ///< It joins what the variable has.
    bool in_type = false;
    std::vector<std::string_view> mentioned{};  ///< Variables that will be part of it.
  };

  Token take() { return std::exchange(token_, token_at(text_, token_.end)); }
  [[nodiscard]] Token after(const Token& token) const { return token_at(text_, token.end); }

  [[noreturn]] void fail(const std::string& fact) const {
    const auto line = std::count(text_.begin(), token_.text.begin(), '\n') + 1;
    source_.fail("line " + with_commas(line) + " " + fact,
                 "Mend the JSON or the array, or read it with --layout or --pattern");
  }

  /// Whether the brackets that open here hold data, and are not a block or a call's arguments.
  [[nodiscard]] bool opens_data() const {
    Token next = token_;
    for (int depth = 0; depth < 4 && next.is("[{("); ++depth) next = after(next);
    return next.kind <= Kind::words || next.text.starts_with("..") ||
           (token_.is("{") && next.kind == Kind::bare && after(next).is(":"));
  }

  /// Whether three strings follow the bracket that opens here.
  [[nodiscard]] bool opens_strings() const {
    Token next = after(token_);
    for (int strings = 0; strings < 3; ++strings, next = after(next)) {
      if (next.is(",;")) next = after(next);
      if (next.kind != Kind::string) return false;
    }
    return true;
  }

  /// Whether this is "[]" or "[N]", as in a type.
  [[nodiscard]] bool opens_subscript() const {
    const Token next = after(token_);
    return token_.is("[") && (next.is("]") || (next.kind == Kind::bare && after(next).is("]")));
  }

  /// An object of the variables that are given collections.
  std::string read_program() {
    Statement statement{.expecting = true};  // The text may be one call, as in Counter({...}).
    std::vector<std::pair<std::string_view, Json>> unassigned;
    for (bool continues = true; token_.kind != Kind::end;) {
      if (token_.starts_line && !continues && !token_.is("[{(=") && !token_.text.starts_with('.')) {
        statement = {};
      }
      continues = token_.is("=<[{(") || token_.text == "+";
      if (opens_subscript()) {
        while (!take().is("]")) continue;
      } else if (statement.expecting && begins_collection()) {
        assign(statement, read_value(0));
      } else if (token_.kind == Kind::words || (token_.is("[{(") && opens_strings())) {
        if (Json value = read_value(0); statement.last != "import") {
          unassigned.emplace_back(statement.last, std::move(value));
        }
      } else {
        follow(statement, take());
      }
    }
    // Unassigned strings are mostly arguments, so they count only if they are the bulk of the data.
    const auto bytes = [](const auto& variable) { return variable.second.items.size(); };
    if (!unassigned.empty() &&
        (variables_.empty() || bytes(std::ranges::max(unassigned, {}, bytes)) >
                                   bytes(std::ranges::max(variables_, {}, bytes)))) {
      variables_.insert(variables_.end(), unassigned.begin(), unassigned.end());
    }
    Json all{"{}"};
    for (const auto& [name, value] : variables_) all.add(json_string(name) + ':' + value.text());
    return all.text();
  }

  /// Whether a string is words: it is split, or has one on each of its lines.
  [[nodiscard]] bool is_words(const Token& token) const {
    static const Regex lines{R"(\s*+(?:\S++ *+\n\s*+){3,}+\S*+)"};
    const std::string_view next = text_.substr(token.end, 6);
    return token.kind == Kind::words ||
           (token.kind == Kind::string &&
            (next == ".split" || next == ".Split" || lines.whole(token.text)));
  }

  [[nodiscard]] bool begins_collection() const {
    return token_.is("[") || (token_.is("{(") && opens_data()) || is_words(token_);
  }

  /// Takes in a token that is outside any collection.
  void follow(Statement& statement, const Token& token) {
    static const Regex parts{
        R"((?i)[*&$@]*+(.*?)(\++|\||\.(?:add|addall|append|concat|extend|push|push_back|union|update))?)"};
    if (token.is(";")) statement = {};
    if (token.is(":")) statement.in_type = true;
    if (token.kind == Kind::string) statement.expecting = false;
    if (token.is("=<") || token.text == "return" || token.text == "default") {
      const std::string_view name = token.kind == Kind::mark ? statement.last : token.text;
      statement = {name, name, true,
                   statement.adding && statement.name == name && statement.expecting};
      places_.try_emplace(name, nowhere);
    } else if (token.kind == Kind::bare && !statement.in_type && token.text.size() < 200) {
      const Match match = parts.whole(token.text);
      if (statement.expecting) mention(statement, match[1]);
      if (!match[1].empty()) statement.last = match[1];
      if (match.has(2) && !statement.expecting && places_.contains(statement.last)) {
        statement = {statement.last, statement.last, true, true};
      }
    }
  }

  /// Notes a name among what is assigned, as in `all = answers + [...]` or `all.extend(answers)`.
  void mention(Statement& statement, std::string_view name) {
    if (find(name) == nullptr) return;
    if (name == statement.name) {
      statement.adding = true;
    } else if (statement.adding) {
      assign(statement, *find(name));
    } else {
      statement.mentioned.push_back(name);
    }
  }

  void assign(Statement& statement, Json value) {
    const std::string_view name = statement.name.empty() ? statement.last : statement.name;
    // A variable that only copies others adds no words, and would make the choice ambiguous.
    if (statement.adding || (!value.brackets.empty() && std::exchange(has_literal_, false))) {
      if (value.brackets.empty()) value.brackets = "[]";
      const Json* const old = statement.adding ? find(name) : nullptr;
      if (old == nullptr || old->brackets != value.brackets) {
        places_[name] = variables_.size();
        variables_.emplace_back(name, Json{value.brackets});
      }
      Json& variable = variables_[places_[name]].second;
      for (const std::string_view other : statement.mentioned) spread(other, variable);
      variable.add(copied(value));
    }
    statement = {name, name};
  }

  [[nodiscard]] const Json* find(std::string_view name) const {
    const auto place = places_.find(name);
    return place == places_.end() || place->second == nowhere ? nullptr
                                                              : &variables_[place->second].second;
  }

  /// Variables that are built from each other can double with each line.
  const std::string& copied(const Json& value) {
    copied_ += value.items.size();
    if (copied_ > max_list_bytes)
      source_.pass_limit("has too much in its arrays", "Save its words one a line");
    return value.items;
  }

  bool spread(std::string_view name, Json& into) {
    const Json* const variable = find(name);
    if (variable == nullptr || (variable->brackets != into.brackets && !into.items.empty()))
      return false;
    into.brackets = variable->brackets;
    into.add(copied(*variable));
    return true;
  }

  Json read_value(std::size_t depth) {
    if (token_.is("[{(")) return read_brackets(depth + 1);
    const bool words = is_words(token_);
    const Token token = take();
    if (token.kind == Kind::bare) {
      static const Regex number{R"(-?(?:0|[1-9]\d{0,30})(?:\.\d{1,30})?(?:[eE][-+]?\d\d?)?)"};
      if (number.whole(token.text)) return {{}, std::string{token.text}};
      // Beside strings, a bare name is a keyword or a variable.
      return {{}, has_quotes_ && is_wordy(token.text) ? "null" : json_string(token.text)};
    }
    has_literal_ = true;
    const std::string text = unescaped(token.text);
    if (!words) return {{}, json_string(text)};
    Json array{"[]"};
    for (std::string_view rest = text; !rest.empty();)
      array.add(json_string(take_token(rest, " \t\n,|")));
    return array;
  }

  /// Moves on to a value, past separators and the names in calls. False at a closing bracket.
  bool find_value() {
    static const Regex call{R"(new|@|\.\w+|[\w.:<>]+(?=\())"};
    for (; token_.kind != Kind::end && !token_.is("]})"); take()) {
      if (token_.is("\"'`")) fail("has a string that never ends");
      const bool is_call = token_.kind == Kind::bare && has_quotes_ && !read_number(token_.text) &&
                           call.at(text_, token_.text.begin() - text_.begin())[0] == token_.text;
      if (token_.kind == Kind::mark ? token_.is("[{(") : !is_call) return true;
    }
    return false;
  }

  Json read_brackets(std::size_t depth) {
    check_nesting(depth, source_);
    const std::string_view opener = take().text;
    Json group{"[]"};
    Json only;
    std::size_t count = 0;
    for (; find_value(); ++count) only = read_item(group, opener == "(", depth);
    if (token_.kind == Kind::end) fail("ends before " + quote(opener) + " is closed");
    if (!token_.is(opener == "(" ? ")" : opener == "[" ? "]" : "}")) {
      fail("closes " + quote(opener) + " with " + quote(token_.text));
    }
    take();
    return opener == "(" && count <= 1 && only.text() == group.items ? only : group;
  }

  /// Adds the next item or member to `group`, and returns its value.
  Json read_item(Json& group, bool in_call, std::size_t depth) {
    const Token first = token_;
    if (first.kind == Kind::bare && (first.text.starts_with("..") || first.text.starts_with('*'))) {
      const std::string_view name =
          first.text.substr(std::min(first.text.find_first_not_of(".*"), first.text.size()));
      if (!spread(name, group)) source_.warn("could not tell what " + quote(first.text) + " adds.");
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
  bool has_quotes_;
  Token token_ = token_at(text_, 0);
  std::vector<std::pair<std::string_view, Json>> variables_;
  std::map<std::string_view, std::size_t> places_;  // Nowhere, for a name that has no collection.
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
  static const Regex data{"(?x)" + gap() + R"re((?: (?:new\ )? [\w.]++ \( \s*+ )?)re" + collection};
  static const Regex assignment{R"re((?x) ^[ \t]*+
    (?: export\ default | [\w$@\x80-\xFF] [][\w\ .:<>$@,*&;'\x80-\xFF]*+ (?:=|(?<=<)-) (?: .{0,200}?= )?? )
    \s*+ [][\w\ .:<>&!@\x80-\xFF]{0,80}? (?: \s*+ )re" +
                                collection + R"re( | ["'`][^.]*+\.split | `\s*+\S++\n ))re"};
  static const Regex strings{"(?x) (?:~w|qw)[[(] | [[({]" + gap() +
                             R"re((?: (["']) [^"'\s]++ \1 [,;]? )re" + gap() + "){3}"};
  static const Regex extension_of_text{
      R"((?:\.(?:txt|text|[ct]sv|tab|dic|dict|dat|lst|list|md|ya?ml))?)"};
  const std::string_view start = text.substr(0, std::size_t{1} << 15);
  if (data.at(start)) return true;
  if (source.is_spreadsheet()) return false;
  return assignment.find(start) ||
         (!extension_of_text.whole(source.extension) && strings.find(start));
}

}  // namespace ladder::lists
