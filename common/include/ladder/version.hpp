#pragma once

namespace ladder {

/// The release, such as "2.0.0", as a static string. Thread-safe.
const char* version() noexcept;

}  // namespace ladder
