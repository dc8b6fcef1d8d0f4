#pragma once

// What the table of questions is made of. The command's flags, help and refusals, the server's
// routes and their description, ladder_ask and Python's options all come from it.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/searcher.hpp>

namespace ladder {

class Inquiry;

enum class Format { text, tsv, json };

/// Something that a question takes. By name, that is, everywhere but in the command, each is a
/// parameter.
struct Option {
  enum Kind { flag, text, texts, number, choice };  ///< Only `texts` may be repeated.

  /// Where the command takes it: as --name VALUE, among its words, or as --question VALUE.
  enum Place { own_flag, operand, after_question };

  std::string_view name;
  Kind kind = flag;
  std::string_view value{};  ///< As --help shows it: "N", or each choice, as in "none|end|both".
  std::string_view help{};
  std::string_view group = "Input and output";  ///< Its heading in --help.
  Place place = own_flag;
  bool required = false;
  bool command_only = false;    ///< Every option that names a file must be.
  std::string_view served{};    ///< The choices by name, if they are fewer.
  std::string_view fallback{};  ///< Its value by name when it is left out.
  std::uint64_t least = 1;
  std::uint64_t most = UINT32_MAX;  ///< For `texts`, how many the server takes.
  char separator = 0;  ///< Of several numbers: '-' for the two ends of a range, or ',' for a list.

  [[nodiscard]] std::string_view choices_by_name() const { return served.empty() ? value : served; }
};

/// Where the server does the work. A request waits only behind those of its own lane.
enum class Lane : std::uint8_t {
  instant,  ///< On the network thread, since handing it over would cost more than doing it.
  lookup,   ///< One plain search. It is `instant` where that is sure to be short.
  search,   ///< A search with options, or one that visits a whole component.
  puzzle,
  stats,
};

/// The JSON object of an answer, for /openapi.json.
struct Shape {
  std::string_view name;
  /// Each is name:type, or name?:type if it may be absent. A type is string, integer, number,
  /// boolean, digits (a number in a string), date, another shape's name, or choices as in a|b.
  /// It may end in [] for an array, or in |null.
  std::string_view fields;
  const Shape* part = nullptr;  ///< A shape that the fields name.
};

/// Appends the answer to the inquiry's output, and returns whether it found something: the
/// command's status 0 or 1. Throws Error.
using Handler = bool(Inquiry&);

/// Appends a line for each pair of a batch.
using BatchHandler = void(Searcher&, std::span<const WordPair>, Format, std::string& out);

struct Question {
  std::string_view name;  ///< --name, /v1/name. The first question needs no flag.
  std::string_view help;
  std::vector<Option> options;
  Handler* answer;
  Lane lane;
  Shape shape{};                  ///< With no name, the answer is plain text.
  bool is_list = false;           ///< The answer is any number of such objects.
  BatchHandler* batch = nullptr;  ///< With this, no words mean a stream of pairs.
  std::size_t batch_columns = 3;  ///< In TSV.
};

/// Of the answer in a format that is not lines of JSON, such as "svg". Static text.
constexpr std::string_view media_type_of(std::string_view format) {
  if (format == "html") return "text/html; charset=utf-8";
  if (format == "svg") return "image/svg+xml";
  return format == "dot" ? "text/vnd.graphviz; charset=utf-8" : "text/plain; charset=utf-8";
}

std::span<const Question> questions();

/// Throws Error (invalid_argument), listing the names.
const Question& find_question(std::string_view name);

}  // namespace ladder
