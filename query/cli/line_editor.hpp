#pragma once

#include <optional>
#include <string>

namespace ladder::cli {

/// Prompts on standard error, and reads a line from the terminal on standard input, with editing
/// and history unless the terminal is dumb. Gives it without its end; nothing at the input's end.
std::optional<std::string> read_line(const char* prompt);

}  // namespace ladder::cli
