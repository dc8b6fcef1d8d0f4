#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "indexer/lists/source.hpp"

namespace ladder::lists {

/// The encoding that the .aff file beside a .dic file sets; empty if there is none.
std::string affix_file_encoding(const std::filesystem::path& dictionary);

/// Whether the text is a count of entries and then stems with their flags.
bool looks_like_hunspell(std::string_view text, const Source& source);

void read_hunspell(std::string_view text, const Source& source);

}  // namespace ladder::lists
