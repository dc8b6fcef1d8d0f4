#pragma once

// A row of the table of questions. The command's flags, help and refusals, the server's routes and
// their description, ladder_ask, and the questions of Python and JavaScript all come from it.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/searcher.hpp>

#include "query/questions/option.hpp"

namespace ladder {

class Query;
struct Schema;

enum class Format { text, tsv, json };

/// Appends the answer to the query's output, and returns whether it found something: the
/// command's status 0 or 1. Throws Error.
using Handler = bool(Query&);

/// Appends a line for each pair of a batch.
using BatchHandler = void(Searcher&, std::span<const WordPair>, Format, std::string& out);

/// The same, for a batch whose lines each have a pair and somebody's answer for it.
using AttemptsHandler = void(Searcher&, std::span<const Attempt>, Format, std::string& out);

struct Question {
  std::string_view name;  ///< --name, /v1/name. The first question needs no flag.
  std::string_view help;
  Options options;
  Handler* answer;
  Schema (*result)() = nullptr;   ///< Its JSON object, from schema_of. Null for plain text.
  bool is_list = false;           ///< The answer is any number of such objects.
  bool is_slow = false;           ///< It can take much longer than one plain search.
  BatchHandler* batch = nullptr;  ///< With this, no words mean a stream of pairs.
  AttemptsHandler* batch_of_attempts = nullptr;
  std::size_t batch_columns = 3;  ///< In TSV.
};

inline constexpr std::string_view json_type = "application/json";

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
