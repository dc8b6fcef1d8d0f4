#pragma once

// Formatting user input and numbers for messages.

#include <cstdint>
#include <string>
#include <string_view>

#include <ladder/error.hpp>
#include <ladder/file_path.hpp>

namespace ladder {

/// `text` with control characters and invalid UTF-8 escaped, so that a terminal shows it as text.
std::string printable(std::string_view text);

/// A file's name, made printable.
std::string name_of(const FilePath& path);

/// `text` made printable, in double quotes, and truncated after 40 code points.
std::string quote(std::string_view text);

/// As in "4,279,620".
std::string with_commas(std::uint64_t number);

/// As in "1 word" and "5,757 words".
std::string counted(std::uint64_t number, std::string_view noun);

/// As in "12 bytes" and "3.7 MiB".
std::string byte_size(std::uint64_t bytes);

/// Throws Error (invalid_argument).
[[noreturn]] void refuse(const std::string& message);

}  // namespace ladder
