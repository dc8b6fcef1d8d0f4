#pragma once

// The days of daily puzzles. These are plain values, and any thread may call these functions.

#include <chrono>
#include <string>
#include <string_view>

namespace ladder {

/// A day in UTC.
using Date = std::chrono::sys_days;

/// Reads YYYY-MM-DD, or "today". Throws Error (invalid_argument) for anything else, and for a day
/// that the calendar does not have.
Date parse_date(std::string_view text);

/// As in "2027-01-31".
std::string format_date(Date date);

}  // namespace ladder
