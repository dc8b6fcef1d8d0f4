#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace ladder {

inline constexpr std::string_view gzip_signature = "\x1F\x8B";

/// Waits for some bytes, but not for a full buffer. Returns how many; 0 is the end.
using ByteSource = std::function<std::size_t(std::span<char> buffer)>;

/// What the gzip data in `source` holds, in constant memory. Joined gzip files read as one.
/// Reading throws Error (bad_list), with `name`, if the data is damaged or cut short.
ByteSource gunzip(ByteSource source, std::string name);

}  // namespace ladder
