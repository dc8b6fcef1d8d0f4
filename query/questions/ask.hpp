#pragma once

// Asking a question with named parameters, as the server, C, Python and JavaScript do.

#include "query/questions/dictionary.hpp"
#include "query/questions/parameters.hpp"

namespace ladder {

struct AskOptions {
  WorkOptions work{.threads = 1};
  /// The size limit. A longer list is truncated; any other longer answer throws Error (limit).
  std::size_t max_bytes = SIZE_MAX;
  /// If a list is cancelled after its first item, return it truncated instead of throwing.
  bool keep_partial_list = false;
};

struct Answer {
  std::string body;  ///< For JSON, one line. A list is {"results":[...],"truncated":false}.
  std::string_view media_type;  ///< The body's type: JSON, a picture or a file. A static string.
};

/// Answers the question of `given`. Thread-safe. Throws Error.
Answer ask(Dictionary& dictionary, const Parameters& given, const AskOptions& options = {});

/// The server's OpenAPI 3.1 document, generated from the table of questions.
std::string describe_routes();

}  // namespace ladder
