#pragma once

// The dates of daily puzzles. The functions are thread-safe.

#include <chrono>
#include <string>
#include <string_view>

namespace ladder {

/// A day in UTC.
using Date = std::chrono::sys_days;

/// Parses YYYY-MM-DD, or "today" (in UTC). Throws Error (invalid_argument) for anything else,
/// including a date that does not exist.
Date parse_date(std::string_view text);

/// As in "2027-01-31".
std::string format_date(Date date);

}  // namespace ladder
