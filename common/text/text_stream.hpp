#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "common/os/file.hpp"

namespace ladder {

/// Waits for some bytes, but not for a full buffer. Returns how many; 0 is the end.
using ByteSource = std::function<std::size_t(std::span<char> buffer)>;

/// Streams a file as UTF-8, in constant memory. It is taken to be UTF-8 already, and is passed on
/// unchecked, unless a byte-order mark (which is dropped) or `encoding` says otherwise. gzip is
/// unpacked on the way. Bytes that the encoding does not define come as invalid UTF-8.
/// This waits for the first bytes. `file` must outlive the stream. Every failure throws Error.
ByteSource stream_text(const File& file, const std::string& encoding,
                       const std::function<void(const std::string&)>& warn);

}  // namespace ladder
