#pragma once

// What text mode tells a person on standard error. Other formats are for programs, and get none.

#include <cstdint>
#include <optional>
#include <string_view>

#include <ladder/index.hpp>
#include <ladder/ladder_view.hpp>

namespace ladder::cli {

/// Says so if `word` is not in the dictionary, since that is often a typo.
void note_if_unlisted(const Index& index, std::string_view word);

/// Notes each end that is not in the dictionary, and why there is no ladder, if there is none.
void note_ends(const Index& index, std::string_view from, std::string_view to, Reason reason);

/// Says how many words a --top admits, if there is one.
void note_top(const Index& index, std::optional<std::uint32_t> top);

}  // namespace ladder::cli
