#pragma once

#include <filesystem>
#include <string_view>

namespace ladder {

/// Empty if the variable is not set.
std::string_view environment(const char* name);

/// The folder of the shared library or program that contains this code. Empty if it is unknown.
std::filesystem::path own_folder();

}  // namespace ladder
