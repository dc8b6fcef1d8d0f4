#pragma once

namespace ladder {

/// The release, such as "1.0.0". The text is static, and any thread may ask.
const char* version() noexcept;

}  // namespace ladder
