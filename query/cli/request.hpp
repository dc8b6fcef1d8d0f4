#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/searcher.hpp>

#include "common/cli/command_line.hpp"
#include "query/questions/answers.hpp"

namespace ladder::cli {

/// Throws Error (invalid_argument), for a command line that cannot be answered.
[[noreturn]] void refuse(const std::string& message);

/// A command line whose options suit its mode, and the index that it names. It must not outlive
/// the Arguments. Everything here throws Error for a bad value or file.
class Request {
 public:
  explicit Request(const Arguments& arguments);

  [[nodiscard]] const Arguments& arguments() const { return arguments_; }
  [[nodiscard]] const std::vector<std::string>& words() const { return arguments_.operands(); }
  [[nodiscard]] WordPair pair() const { return {words().front(), words().back()}; }
  [[nodiscard]] const Index& index() const { return index_; }
  [[nodiscard]] unsigned threads() const { return threads_; }

  /// --format, or `fallback` if it is absent or names a picture.
  [[nodiscard]] Format format(Format fallback = Format::text) const;

  /// The value of an option that takes a number from 1 to `most`.
  [[nodiscard]] std::optional<std::uint32_t> positive(
      const std::string& option,
      std::uint32_t most = std::numeric_limits<std::uint32_t>::max()) const;

  /// --encoding, or empty.
  [[nodiscard]] std::string encoding() const { return arguments_.text("encoding").value_or(""); }

  /// Reads any --avoid-file, so call it once.
  [[nodiscard]] SearchOptions search_options() const;

  /// A searcher with search_options(). In text, it calls note_options().
  [[nodiscard]] Searcher searcher() const;

  /// Says how many words --top admits, and names each --avoid that is not in the dictionary.
  void note_options(const SearchOptions& options) const;

  /// The words of these lists, in order. It notes what it had to skip.
  [[nodiscard]] std::vector<std::string> read_lists(const std::vector<std::string>& paths) const;

 private:
  const Arguments& arguments_;
  unsigned threads_;
  Index index_;
};

}  // namespace ladder::cli
