#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "common/format/layout.hpp"

namespace ladder {

/// Takes the bytes of a file, in order. It may throw.
using ByteSink = std::function<void(std::string_view bytes)>;

/// Saves an index through Boost.Serialization, and returns the size of the file.
std::uint64_t save_index(layout::Contents contents, const ByteSink& sink);

}  // namespace ladder
