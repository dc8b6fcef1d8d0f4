#pragma once

// From a command line to a question and its parameters.

#include <string>

#include "common/cli/command_line.hpp"
#include "query/questions/parameters.hpp"

namespace ladder::cli {

/// The option that the question's own flag takes as its value, or null.
const Option* value_after(const Question& question);

/// What the question's flag needs after it, as in " FROM TO" and " --steps N".
std::string what_follows(const Question& question);

/// Throws Error (invalid_argument), before any file is opened, if the words or the options do not
/// go with the question.
Parameters read_question(const Arguments& arguments);

}  // namespace ladder::cli
