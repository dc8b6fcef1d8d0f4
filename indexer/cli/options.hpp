#pragma once

// The command line of ladder-index. A bad value throws Error.

#include <ladder/indexer.hpp>
#include <ladder/list_reader.hpp>

#include "common/cli/command_line.hpp"

namespace ladder::cli {

Manual index_manual();
ReadOptions read_options(const Arguments& arguments);
RoleFiles role_files(const Arguments& arguments);
BuildOptions build_options(const Arguments& arguments);

}  // namespace ladder::cli
