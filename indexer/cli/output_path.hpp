#pragma once

// Where the index goes, and what it must never replace. Every refusal throws Error.

#include <filesystem>
#include <vector>

namespace ladder::cli {

/// The list's name with ".ladder" for its extensions, in the current folder.
std::filesystem::path default_output(const std::filesystem::path& list);

/// Refuses an output that is one of `inputs` by any name, or that holds something other than an
/// index. "-" among the inputs is standard input.
void check_output(const std::filesystem::path& output,
                  const std::vector<std::filesystem::path>& inputs);

}  // namespace ladder::cli
