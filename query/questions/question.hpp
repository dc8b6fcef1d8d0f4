#pragma once

// A row of the table of questions. The command's flags, help and usage errors, the server's routes
// and OpenAPI document, ladder_ask, and the Python and JavaScript questions all derive from it.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/searcher.hpp>

namespace ladder {

class Query;
class Schemas;

/// An input of a question: a flag or operand of the command, and a named parameter elsewhere. The
/// declaration is also the key that reads the value, as in `given[option::top]`, so a misspelled
/// name does not compile. Options that share a name share a value.
struct Option {
  enum Kind { flag, text, texts, number, numbers, choice };  ///< Only `texts` may be repeated.

  /// Its syntax in the command: --name VALUE, a positional argument, or --question VALUE.
  enum Place { own_flag, operand, after_question };

  std::string_view name;
  std::string_view value{};  ///< As --help shows it: "N", or each choice, as in "none|end|both".
  std::string_view help{};
  std::string_view group = "Input and output";  ///< Its heading in --help-all.
  Place place = own_flag;
  bool required = false;
  bool command_only = false;    ///< Must be true for any option that names a file.
  bool is_slow = false;         ///< It can turn a table lookup into a search.
  std::string_view served{};    ///< The choices outside the command, if they are fewer.
  std::string_view fallback{};  ///< Its default outside the command.
  std::uint64_t least = 1;
  std::uint64_t most = UINT32_MAX;  ///< For `texts`, the server's limit on their number.

  /// For a search option: stores a validated value. For a flag, it is called only if that is true.
  void (*store)(SearchOptions& options, std::string_view value) = nullptr;

  char separator = 0;  ///< Only for `numbers`: ',' in a list, or '-' in a range such as 4-6.
  Kind kind = flag;    ///< Set by TypedOption.

  [[nodiscard]] std::string_view served_choices() const { return served.empty() ? value : served; }
};

/// An option whose type says how Parameters reads it.
template <Option::Kind Type>
struct TypedOption : Option {
  constexpr explicit TypedOption(const Option& option) : Option{option} { kind = Type; }
};

using FlagOption = TypedOption<Option::flag>;
using TextOption = TypedOption<Option::text>;
using TextsOption = TypedOption<Option::texts>;
using ChoiceOption = TypedOption<Option::choice>;
using NumberOption = TypedOption<Option::number>;
using NumbersOption = TypedOption<Option::numbers>;

constexpr Option for_command(Option option) {
  option.command_only = true;
  return option;
}

/// A positional argument of the command.
constexpr Option operand(std::string_view name, std::string_view value, std::string_view help,
                         bool required = true) {
  return {name, value, help, {}, Option::operand, required};
}

using Options = std::vector<Option>;

inline Options operator+(Options some, const Options& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

enum class Format { text, tsv, json };

/// Appends the answer to the query's output, and returns whether it found something, which makes
/// the command's exit status 0 or 1. Throws Error.
using Handler = bool(Query&);

/// Appends a line for each pair of a batch.
using BatchHandler = void(Searcher&, std::span<const WordPair>, Format, std::string& out);

/// Appends a line for each submitted answer of a batch.
using AttemptsHandler = void(Searcher&, std::span<const Attempt>, Format, std::string& out);

struct Question {
  std::string_view name;  ///< --name, /v1/name. The first question needs no flag.
  std::string_view help;
  Options options;
  Handler* answer;
  std::string (*result)(Schemas&) = nullptr;  ///< schema_of<Result>, or null for plain text.
  bool is_list = false;                       ///< The answer is a list. This implies is_slow.
  bool is_slow = false;                       ///< It can take much longer than one plain search.
  BatchHandler* batch = nullptr;              ///< If set, the question accepts batches of pairs.
  AttemptsHandler* batch_of_attempts = nullptr;
  std::size_t batch_columns = 3;  ///< The number of columns in a batch's TSV output.
};

inline constexpr std::string_view json_type = "application/json";

/// The media type of a format other than JSON, such as "svg". A static string.
constexpr std::string_view media_type_of(std::string_view format) {
  if (format == "html") return "text/html; charset=utf-8";
  if (format == "svg") return "image/svg+xml";
  return format == "dot" ? "text/vnd.graphviz; charset=utf-8" : "text/plain; charset=utf-8";
}

std::span<const Question> questions();

/// The first of questions(), without the cost of building the others.
const Question& default_question();

/// Throws Error (invalid_argument), listing the names.
const Question& find_question(std::string_view name);

}  // namespace ladder
