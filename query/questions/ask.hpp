#pragma once

// Asking a question with named parameters, as the server, C, Python and JavaScript do.

#include "query/questions/dictionary.hpp"
#include "query/questions/parameters.hpp"

namespace ladder {

struct AskOptions {
  WorkOptions work{.threads = 1};
  /// A longer list is truncated, and any other answer is an Error (limit).
  std::size_t most_bytes = SIZE_MAX;
  /// A list that is cancelled after its first item is truncated too, and not an Error.
  bool keep_partial_list = false;
};

struct Answer {
  std::string body;  ///< One line of JSON. A list is {"results":[...],"truncated":false}.
  std::string_view media_type;  ///< Unless this says that it is a picture or a file. Static text.
};

/// Throws Error.
Answer ask(Dictionary& dictionary, const Parameters& given, const AskOptions& options = {});

/// The routes in OpenAPI 3.1, from the table of questions.
std::string describe_routes();

}  // namespace ladder
