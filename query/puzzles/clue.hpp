#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <ladder/index.hpp>

namespace ladder {

/// `text` with a blank in place of each word that contains `answer` or is its stem. Returns nothing
/// if `text` has a sensitive word, or if only blanks would remain.
std::optional<std::string> as_clue(const Index& index, std::string_view text,
                                   std::string_view answer);

}  // namespace ladder
