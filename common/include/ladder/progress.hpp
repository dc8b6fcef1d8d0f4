#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace ladder {

/// An optional callback: `done` of `total` parts of a long task are finished. Any worker thread may
/// call it, but calls never overlap, and `task` is valid only during the call. Throwing cancels the
/// work: the workers stop, and the exception is rethrown on the calling thread.
using Progress =
    std::function<void(std::string_view task, std::uint64_t done, std::uint64_t total)>;

}  // namespace ladder
