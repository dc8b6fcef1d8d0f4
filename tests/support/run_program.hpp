#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ladder::test {

struct Outcome {
  int status = 0;  ///< As the shell gives it: 128 plus the number of a fatal signal.
  std::string out;
  std::string err;
};

/// Runs a shell command in `folder`, with the built programs first on the path, no $LADDER_INDEX,
/// and `input` as its standard input.
Outcome run_shell(const std::filesystem::path& folder, const std::string& command,
                  std::string_view input = {});

}  // namespace ladder::test
