#pragma once

// The calling convention between JavaScript and C++. An instance of the module holds one index, so
// the garbage collector frees all of it at once, and no handles are needed.
//
// JavaScript writes a call's arguments to `input`. The call returns a number, and may leave a
// string in `output`. A negative number is an error code, and the string is then the message.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/searcher.hpp>

#include "query/questions/dictionary.hpp"
#include "query/questions/parameters.hpp"

#define LADDER_EXPORT(name) name [[clang::export_name(#name)]]

namespace ladder::js {

struct Opened {
  explicit Opened(std::vector<std::byte> file) : bytes{std::move(file)} {}

  std::vector<std::byte> bytes;
  Index index = Index::view_bytes(bytes);
  Searcher plain{index};
  Dictionary dictionary{index};
};

inline std::optional<Opened> opened;
inline std::vector<std::byte> input;
inline std::string output;

/// Reads `input` as strings, each prefixed by its 32-bit size.
class Arguments {
 public:
  [[nodiscard]] bool empty() const { return rest_.empty(); }
  std::string_view next();

  /// Reads the remaining arguments as names and values.
  void add_to(Parameters& given);

 private:
  std::string_view rest_{reinterpret_cast<const char*>(input.data()), input.size()};
};

/// Each module has its own definition. Throws Error (invalid_argument).
const Question& question_named(std::string_view name);

/// Puts the message of the exception that is being handled in `output`, and returns its code.
int current_failure() noexcept;

template <class Call>
int attempt(const Call& call) noexcept {
  try {
    output.clear();
    return static_cast<int>(call(Arguments{}));
  } catch (...) {
    return current_failure();
  }
}

}  // namespace ladder::js
