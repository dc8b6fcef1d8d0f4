#pragma once

// The lines above the words. Each function says in the report what it left out.

#include <string_view>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

/// `text` without its title. The header of a table is not a title.
std::string_view without_title(std::string_view text, const Source& source);

/// One-a-line `text` without its first line, if that is the heading of the column.
std::string_view without_heading(std::string_view text, const Source& source);

}  // namespace ladder::lists
