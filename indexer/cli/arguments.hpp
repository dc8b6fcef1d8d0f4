#pragma once

// The command line of ladder-index. A bad value throws Error.

#include <filesystem>

#include "common/cli/command_line.hpp"
#include "indexer/pipeline/build_options.hpp"

namespace ladder::cli {

Manual index_manual();
BuildSettings settings_of(const Arguments& arguments);

/// Where the index goes. Refuses a place that cannot take it, or that is an input by any name.
std::filesystem::path output_of(const Arguments& arguments);

}  // namespace ladder::cli
