#pragma once

// What ladder-query does differently on a terminal.

#include <span>
#include <string>

namespace ladder::cli {

/// Whether `descriptor` is a terminal that understands escape sequences.
bool is_smart_terminal(int descriptor);

/// Whether standard output is such a terminal, and $NO_COLOR is unset or empty.
bool wants_color();

/// Appends the line "hit -> hot -> dot", with the letters that each step changes in color.
void render_in_color(std::string& out, std::span<const std::string> ladder);

}  // namespace ladder::cli
