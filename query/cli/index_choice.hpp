#pragma once

#include <ladder/index.hpp>

#include "common/cli/command_line.hpp"
#include "query/questions/parameters.hpp"

namespace ladder::cli {

/// The index that --index, --dictionary, --list or --words chooses. An index of a list is built in
/// memory, and may lack words that the question cannot reach. Throws Error.
Index open_chosen_index(const Arguments& arguments, const Parameters& given);

}  // namespace ladder::cli
