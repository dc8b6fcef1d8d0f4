#pragma once

#include <stdexcept>
#include <string>

namespace ladder {

/// The kind of a failure. The numbers never change; a later release may add more.
enum class ErrorCode {
  io = 1,                   ///< A file could not be read or written.
  not_an_index = 2,         ///< The file is something else, such as a word list.
  damaged_index = 3,        ///< The index is truncated, or fails a checksum or a bounds check.
  unsupported_version = 4,  ///< A later release wrote the index.
  invalid_word = 5,      ///< Invalid UTF-8, white space, a control character or too many letters.
  invalid_argument = 6,  ///< A value is out of range, or options do not combine.
  bad_list = 7,          ///< A word list is empty, malformed or ambiguous.
  limit = 8,             ///< The input exceeds a documented limit.
  needs_ranks = 9,       ///< The index lacks the ranks or frequencies that are needed.
  cancelled = 10,        ///< A CancelScope stopped the work.
};

/// The libraries' only exception besides std::bad_alloc. "No ladder" is an answer, not an Error.
/// what() says what is wrong, where, and how to fix it, and is safe to print on a terminal.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error{message}, code_{code} {}

  [[nodiscard]] ErrorCode code() const noexcept { return code_; }

 private:
  ErrorCode code_;
};

}  // namespace ladder
