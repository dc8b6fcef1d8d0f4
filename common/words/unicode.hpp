#pragma once

// Spelling and letters follow utf8proc's tables, which grow with each version of Unicode.

#include <string_view>

namespace ladder {

/// As in "15.0.0". The text is static.
std::string_view unicode_version();

/// Whether a word is sure to have the letters here that it had where Unicode was at `version`,
/// which is empty if it is not known.
bool splits_alike(std::string_view word, std::string_view version);

}  // namespace ladder
