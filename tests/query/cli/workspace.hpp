#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <boost/test/tools/assertion_result.hpp>

#include "tests/support/fixtures.hpp"
#include "tests/support/run_program.hpp"

namespace ladder::test {

/// A folder to run ladder-query in, with two indexes:
///
///     example.ladder   hot dot dog lot log
///     ranked.ladder    cat dog bat bag bog cot dot cog zzz, most common first
class Workspace {
 public:
  using Result = boost::test_tools::assertion_result;

  Workspace();

  /// Writes an index of `words`, which are separated by spaces.
  void add_index(std::string_view name, std::string_view words, const BuildOptions& options = {},
                 const Spelling& spelling = {});

  /// Runs ladder-query with these arguments, through the shell. The default index is
  /// example.ladder.
  [[nodiscard]] Outcome query(const std::string& arguments, std::string_view input = {}) const;

  /// Whether the query writes exactly `out` to standard output, and ends with `status`.
  [[nodiscard]] Result prints(const std::string& arguments, std::string_view out,
                              int status = 0) const;

  /// Whether it writes `phrase` to standard error.
  [[nodiscard]] Result notes(const std::string& arguments, std::string_view phrase) const;

  /// Whether it exits with status 2, with no standard output and with `phrase` on standard error.
  [[nodiscard]] Result refuses(const std::string& arguments, std::string_view phrase) const;

  TempFolder folder;
};

bool has(std::string_view text, std::string_view phrase);

std::size_t count_lines(std::string_view text);

}  // namespace ladder::test
