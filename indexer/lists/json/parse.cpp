// Parses JSON with a library. If that fails, finds the literals in a program in any language. That
// parser knows only brackets, quotes, comments and assignments.

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include <nlohmann/json.hpp>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/shapes.hpp"
#include "indexer/lists/source.hpp"

namespace ladder::lists {
namespace {

void check_value(std::size_t depth, std::size_t count, const Source& source) {
  check_cancelled(count);
  if (depth <= 64 && count <= 25'000'000) return;
  source.fail(depth > 64 ? "it is nested more than 64 deep" : "it has more than 25,000,000 values",
              "Save it with one word per line", ErrorCode::limit);
}

/// Whether a string is a long run of words. Prose has periods, and repeats stop words.
bool is_run_of_words(std::string_view text) {
  static const Regex run{R"((?s)(?!.*\b(the|of|a|to)\b.*\b\1\b)(?:[^\s,;.]++[\s,;]++){20})"};
  return run.at(text.substr(0, 1000)).has(0);
}

Value words_in(std::string_view text) {
  Value list{Value::array};
  for (const auto word : split_tokens(text, " \t\n,;|"))
    list.items.push_back({Value::string, std::string{word}});
  return list;
}

/// Builds a Value from the events of the library's SAX parser.
struct Builder {
  bool null() { return add({Value::bare}); }
  bool boolean(bool /*value*/) { return null(); }
  bool binary(const auto& /*bytes*/) { return null(); }
  bool number_integer(auto value) { return add({Value::bare, std::to_string(value)}); }
  bool number_unsigned(auto value) { return number_integer(value); }
  bool number_float(double /*value*/, const std::string& text) { return add({Value::bare, text}); }
  bool string(std::string_view text) {
    const bool is_list = open.size() == 2 && !next_key.empty() && is_run_of_words(text);
    return add(is_list ? words_in(text) : Value{Value::string, std::string{trim(text)}});
  }
  bool key(const std::string& text) { return next_key = trim(text), true; }
  bool start_array(std::size_t /*size*/) { return add({Value::array}); }
  bool start_object(std::size_t /*size*/) { return add({Value::object}); }
  bool end_array() { return open.pop_back(), true; }
  bool end_object() { return end_array(); }
  static bool parse_error(const auto&... /*details*/) { return false; }

  bool add(Value value) {
    const bool opens = value.is_container() && value.items.empty();
    check_value(opens ? open.size() : 0, ++count, source);
    open.back()->items.emplace_back(std::move(value)).key = std::exchange(next_key, {});
    if (opens) open.push_back(&open.back()->items.back());
    return true;
  }

  const Source& source;
  std::vector<Value*> open;
  std::string next_key{};
  std::size_t count = 0;
};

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

enum class Kind { string, words, mark, bare, end };

struct Token {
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
  return {static_cast<Kind>(kind), match[2 + kind], from + match[0].size(),
          match[1].find('\n') != nowhere};
}

/// Decodes escape sequences, including surrogate pairs.
std::string unescaped(std::string_view literal) {
  static const Regex escape{R"((?xi) \\ (?: u(D[89AB][\dA-F]{2}) \\u(D[C-F][\dA-F]{2})
    | (?| u\{([\dA-F]{1,5})\} | (?-i:U)000([\dA-F]{5}) | u([\dA-F]{4}) | x([\dA-F]{2}) ) | ([\s\S]) ))"};
  return escape.replace(literal, [](const Match& match) {
    const auto hex = [&](int group) { return std::stoul(std::string{match[group]}, nullptr, 16); };
    std::string character{has_at(match[4], 0, "bfnrtv0") ? " " : match[4]};
    if (match.has(4)) return character;
    const auto value = match.has(3) ? hex(3) : 0x10000 + (hex(1) % 1024 << 10) + hex(2) % 1024;
    append_code_point(character, value >> 11 == 0x1B ? U'\uFFFD' : static_cast<char32_t>(value));
    return character;
  });
}

class Parser {
 public:
  Parser(std::string_view text, const Source& source) : text_{text}, source_{source} {}

  Value parse() {
    static const Regex harmless{R"(\A(?:[,;]|\..*|as|const|)\z)"};
    static const Regex heading{R"(\A\s*\[[\w.]+\]\s+\w)"};  // As in TOML and C#.
    if (!token_.is("{") && (heading(text_) || token_.kind == Kind::string || !begins_literal()))
      return read_program();
    Value values{Value::array};
    for (; token_.kind != Kind::end; take()) {
      while (token_.is("[{(") || token_.kind == Kind::words) values.items.push_back(read_value(1));
      if (!harmless(token_.text)) fail("has " + quote(token_.text) + " after the end of the data");
    }
    end_statement();
    return values;
  }

 private:
  Token take() {
    if (token_.kind == Kind::bare && has_quotes_) names_.append(token_.text) += ' ';
    return std::exchange(token_, after(token_));
  }
  [[nodiscard]] Token after(const Token& token) const { return token_at(text_, token.end); }
  [[nodiscard]] std::size_t offset() const { return token_.text.begin() - text_.begin(); }

  [[noreturn]] void fail(const std::string& fact, const char* remedy = "Fix it") const {
    const auto line = std::ranges::count(text_.substr(0, offset()), '\n') + 1;
    source_.fail("line " + with_commas(line) + " " + fact, remedy);
  }

  /// Whether the token is a list of words, such as a string with ".split" or one word per line.
  [[nodiscard]] bool begins_words() const {
    static const Regex lines{R"(\A\s*+(?:\S++ *+\n\s*+){3,}+\S*+\z)"};
    if (token_.kind != Kind::string) return token_.kind == Kind::words;
    return ascii_lower(text_.substr(token_.end, 6)) == ".split" || lines(token_.text);
  }

  /// Whether data begins here, and not a block or a call's arguments.
  [[nodiscard]] bool begins_literal() const {
    if (!token_.is("{(")) return token_.is("[") || begins_words() || is_run_of_words(token_.text);
    Token next = token_;
    for (int depth = 0; depth < 4 && next.is("[{("); ++depth) next = after(next);
    return next.kind <= Kind::words || (token_.is("{") && after(next).is(":"));
  }

  Value read_program() {
    static const Regex subscript{R"(\[ *[\w.]* *\])"};
    // What a literal may follow. Group 1 is the variable, which may have a type.
    static const Regex assignment{
        R"((?x) (?| (\w++) (?:\ :[^=]*|\ \[[^=]*\])? [\ +]* [=<] [^=]* \z | \b(return|default)\ \z
      | ^(\w++) \.(?i:add(?:all)?|append|extend|push|update)\ \z | \A()[\w.\ ]*\z ))"};
    std::string code;  // The statement so far, without its strings.
    for (bool continues = true, is_first = true; token_.kind != Kind::end;) {
      const bool joins = continues || token_.is("[{(=") || token_.text.starts_with('.');
      if ((token_.starts_line && !joins) || (token_.is(";") && !has_any(code, "["))) {
        end_statement();
        code.clear();
        is_first = false;
      }
      continues = token_.is("=<[{(") || token_.text == "+";
      const bool is_literal = begins_literal() && !subscript.at(text_, offset());
      const Match lead = is_literal ? assignment.find(code) : Match{};
      const bool is_data = !code.starts_with("import") && run_of_strings().at(text_, offset());
      if (is_data || token_.kind == Kind::words || (lead && (is_first || !lead[1].empty()))) {
        assign(std::string{lead[1]}, code.find('=') == nowhere);
        continues = false;
      } else if (const Token token = take(); token.kind >= Kind::mark && code.size() < 1000) {
        code.append(token.text) += ' ';
      }
    }
    end_statement();
    return std::move(variables_);
  }

  Value* variable(std::string_view name) {
    const auto found = std::ranges::find(variables_.items, name, &Value::key);
    return found == variables_.items.end() ? nullptr : &*found;
  }

  /// A variable collects every literal that it is given, by "=", "+=", "append" or the like.
  void assign(const std::string& name, bool is_call) {
    Value value = read_value(1);
    if (value.kind == Value::string && is_call && variable(name) != nullptr)
      value = {Value::array, {}, {}, {value}};
    if (!value.is_container() || !has_literal_) return;
    if (variables_.items.size() == 4096) fail("comes after more than 4,096 arrays");
    if (variable(name) == nullptr) variables_.items.push_back({value.kind, {}, name});
    std::ranges::move(value.items, std::back_inserter(variable(target_ = name)->items));
  }

  /// No code is run, so this fails if a statement may add words to an array or filter them.
  void end_statement() {
    static const Regex filter{R"((?xi) \bfor\b.*\b(?:if|unless)\b | \ -\  | (?<![a-z_])
      (?:filter|where|reject|select|remove|delete|discard|difference|except|sp?lice|pop
      |setdiff|without|subtract|minus) (?:all|if|not|ing)?\b)"};
    static const Regex condition{R"((?xi) \bfor\ \w+\ in\b (*SKIP)(*FAIL)
      | \b(?:if|unless|not|in|in_array|contains|includes?|has|indexof|member|any|some|none|grep)\b)"};
    static const Regex spread{R"(\.\.\.\w)"};
    static const Regex blocklist{"(?i)ban(?!k)|bl[ao]ck|stop|exclu|bad|forbid|deny|ignor|profan"};
    const std::string& column = source_.format.column;
    Lines used = split_tokens(names_, " .:!$@*&+");
    // An array that a condition reads may be a blocklist, unless its name is just "words". It may
    // be declared further down, so the names are remembered.
    const bool is_filter = filter(names_), is_test = condition(names_);
    bool filters = blocklist(target_) || suspects_.contains(target_) || (is_filter && has_literal_);
    for (const std::string_view name : used) {
      if (!is_filter && (!is_test || classify_heading(name) == Heading::word)) continue;
      suspects_.emplace(name);
      filters |= variable(name) != nullptr;
    }
    std::erase_if(used, [&](auto name) { return name == target_ || !variable(name); });
    if (filters && column.empty() && source_.report.role != Role::exclude)
      fail("follows code that may leave words out",
           "Run it and save its words, or read an array as it is written with --column NAME");
    const bool is_derived = (!used.empty() && !target_.empty()) || (has_literal_ && spread(names_));
    if (is_derived && (column.empty() || names_heading(column, target_)))
      fail("follows an array that is built from others",
           "Run it and save its words, or read every array with --column all");
    names_ = target_ = "";
    has_literal_ = false;
  }

  Value read_value(std::size_t depth) {
    check_value(token_.is("[{(") ? depth : 0, ++count_, source_);
    if (token_.is("[{(")) return read_brackets(depth);
    const bool words = begins_words() || (depth == 1 && is_run_of_words(token_.text));
    const Token token = take();
    const std::string text = unescaped(token.text);
    if (token.kind == Kind::bare && read_number(text)) return {Value::bare, text};
    if (token.kind == Kind::bare && has_quotes_) return {Value::bare};  // A keyword or a variable.
    has_literal_ = true;
    return words ? words_in(text) : Value{Value::string, std::string{trim(text)}};
  }

  /// Moves on to a value, past separators and the names in calls. False at a closing bracket.
  bool find_value() {
    static const Regex call{R"(new |@"|\.[a-z]|[\w.:<>]+\()"};
    for (; token_.kind != Kind::end && !token_.is("]})"); take()) {
      if (token_.is("\"'`")) fail("has a string that never ends");
      if (token_.is("(") && after(token_).is(")")) take();
      const bool is_call = token_.kind == Kind::bare && has_quotes_ && call.at(text_, offset());
      if (token_.kind == Kind::mark ? token_.is("[{(") : !is_call) return true;
    }
    return false;
  }

  Value read_brackets(std::size_t depth) {
    const std::string_view opener = take().text;
    Value group{Value::array};
    while (find_value()) {
      const Token first = token_;
      group.items.push_back(read_value(depth + 1));
      if (first.kind == Kind::mark || !token_.is(":=")) continue;
      group.items.pop_back();
      const bool is_keyword = take().text == "=" && opener == "(";
      if (!find_value()) fail("has a key without a value");
      Value member = read_value(depth + 1);
      if (is_keyword) continue;
      group.items.emplace_back(std::move(member)).key = unescaped(first.text);
      group.kind = Value::object;
      has_literal_ = true;
    }
    if (token_.kind == Kind::end) fail("ends before " + quote(opener) + " is closed");
    if (!token_.is(std::string_view{")]}"}.substr(std::string_view{"([{"}.find(opener), 1)))
      fail("closes " + quote(opener) + " with " + quote(token_.text));
    take();
    return opener == "(" && group.items.size() == 1 ? std::move(group.items[0]) : std::move(group);
  }

  std::string_view text_;
  const Source& source_;
  bool has_quotes_ = Regex{"[\"'`]|“|‘|(?:%[wi]|~w|qw)[[({]"}(text_);
  Token token_ = token_at(text_, 0);
  Value variables_{Value::object};
  std::size_t count_ = 0;
  std::string names_;   // The names and operators of the statement, inside its literals too.
  std::string target_;  // The variable that it assigns a literal to.
  std::set<std::string> suspects_;
  bool has_literal_ = false;
};

}  // namespace

Value parse_values(std::string_view text, const Source& source) {
  check_value(0, std::ranges::count(text, ','), source);  // Checked before allocating.
  for (const bool by_line : {false, true}) {
    Value root{Value::array};
    Builder builder{source, {&root}};
    const auto parses = [&](auto part) { return nlohmann::json::sax_parse(part, &builder); };
    if (std::ranges::all_of(by_line ? split_tokens(text, "\n") : Lines{text}, parses)) return root;
  }
  return Parser{text, source}.parse();
}

bool looks_like_json(std::string_view text, const Source& source) {
  // The start of a collection, as opposed to a remark in brackets.
  static const std::string collection = R"re((?: (?:%[wWi]|~w|qw)[[({<|!/]
    | [[({] [ \t]*+ (?: [\n"'`[\]{}] | “ | ‘ | \(["'] | [u@|]\ ?["'] | // | /\* | \#\  | \.\.\. )
    | [[{] (?: [ \t]*+ (?: : | \z ) | [^,:\]}\n]*+ , ) | \{ [^,:\]}\n]*+ : ))re";
  static const Regex data{gap + (R"re((?: (?:new\ )? [\w.]++ \( \s*+ )?)re" + collection)};
  static const Regex assignment{R"re((?x) ^[ \t]*+
    (?: export\ default | [\w$@\x80-\xFF] [][\w\ .:<>$@,*&;'\x80-\xFF]*+ (?:=|(?<=<)-) (?: .{0,200}?= )?? )
    \s*+ [][\w\ .:<>&!@(\x80-\xFF]{0,80}? (?: \s*+ )re" +
                                collection + R"re( | ["'`][^.]*+\.split | `\s*+\S++\n ))re"};
  static const Regex of_text{R"(\A(?:\.(?:te?xt|tab|dict?|dat|li?st|ya?ml))?\z)"};
  const std::string_view start = text.substr(0, std::size_t{1} << 15);
  if (data.at(start)) return true;
  if (source.is_spreadsheet() || source.extension == ".md") return false;
  return assignment(start) || (!of_text(source.extension) && run_of_strings()(start));
}

}  // namespace ladder::lists
