#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace ladder {

/// Hears that `done` of `total` parts of a long task are finished. It may be empty.
/// Any worker thread may call it, but only one at a time. To cancel the work, throw: the workers
/// stop, and the exception reaches whoever started them.
using Progress =
    std::function<void(std::string_view task, std::uint64_t done, std::uint64_t total)>;

}  // namespace ladder
