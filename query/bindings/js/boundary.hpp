#pragma once

// Where JavaScript meets C++. An instance of the module holds one index, so the garbage collector
// frees all of it at once, and nothing here is a handle.
//
// A call's arguments are first written to `input`. It returns a number, and may leave a text
// in `output`. A negative number is an error's code, and the text is then its message.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/searcher.hpp>

#include "query/questions/dictionary.hpp"
#include "query/questions/question.hpp"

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

/// Reads `input` as texts, each after its size in four bytes.
class Arguments {
 public:
  [[nodiscard]] bool empty() const { return rest_.empty(); }
  std::string_view next();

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
