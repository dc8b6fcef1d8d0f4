#pragma once

// A program's manual in other forms. They come from the options that it parses, as --help does, so
// they cannot drift from it.

#include <string>

#include "common/cli/command_line.hpp"

namespace ladder::cli {

/// The manual page, in roff.
std::string man_page(const Manual& manual);

/// A bash script that completes the options, and their values by the names that --help shows: the
/// lower-case words in a name such as "N|NAME|all", and files for FILE, LIST and INDEX.
std::string bash_completion(const Manual& manual);

}  // namespace ladder::cli
