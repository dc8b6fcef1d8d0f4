#pragma once

// What people put around their words. Each function removes one kind, and says so in the report.

#include <string>
#include <string_view>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

/// The header of a table is not a title.
std::string_view without_title(std::string_view text, const Source& source);

/// One-a-line `text` without its first line, if that is the heading of the column.
std::string_view without_heading(std::string_view text, const Source& source);

/// Removes blocks of code from Markdown, and headings that differ only in a number: "Week 1".
void drop_headings_and_code(std::string& text, const Source& source);

/// Removes numbering and bullets, if most lines have them. Lines such as "1. cat  4. dog" become
/// one entry a line, in the order of their numbers.
bool drop_markers(std::string& text, const Source& source);

/// Removes the labels, if the lines are like "B: bat, bag, bog".
bool drop_labels(std::string& text, const Source& source);

}  // namespace ladder::lists
