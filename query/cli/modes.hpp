#pragma once

#include "common/cli/command_line.hpp"

namespace ladder::cli {

/// Answers the question that the command line asks. Throws Error (invalid_argument), before it
/// opens any file, if the words, options or format do not go with that question.
Status run_mode(const Arguments& arguments);

}  // namespace ladder::cli
