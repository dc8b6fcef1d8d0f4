#pragma once

#include "common/cli/command_line.hpp"

namespace ladder::cli {

/// The options of ladder-query, and all that its --help says.
Manual query_manual();

}  // namespace ladder::cli
