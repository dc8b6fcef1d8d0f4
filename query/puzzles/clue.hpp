#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <ladder/index.hpp>

namespace ladder {

/// `text` with a blank for each word that has `answer` in it or is its stem; nothing if it has a
/// sensitive word, or nothing else.
std::optional<std::string> as_clue(const Index& index, std::string_view text,
                                   std::string_view answer);

}  // namespace ladder
