#pragma once

// Standard output carries results; standard error carries everything else.

#include <string>
#include <string_view>

namespace ladder::cli {

/// Writes to standard output at once. Throws Error (io) if that fails.
void print(std::string_view text);

/// Writes "<program>: <message>" and a line end to standard error.
void note(std::string_view message);

/// Writes to standard error as it is. A failure is ignored, there being nowhere to report it.
void print_error(std::string_view text);

/// Sets a function that print() and note() call first, which may end the program.
void set_output_check(void (*check)());

/// Sets the name that note() begins with. It must outlive every note.
void set_program_name(std::string_view name);

}  // namespace ladder::cli
