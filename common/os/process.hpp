#pragma once

// What the libraries ask about the process that they are in.

#include <filesystem>
#include <string_view>

namespace ladder {

/// Empty if the variable is not set.
std::string_view environment(const char* name);

/// The folder of the shared library that this code was linked into, or else of the program. Empty
/// if that cannot be known.
std::filesystem::path own_folder();

bool file_exists(const std::filesystem::path& path);

}  // namespace ladder
