#pragma once

#include <span>
#include <string>

#include <ladder/ladder_view.hpp>

namespace ladder {

/// Appends a TSV row for each ladder: its ends, its length and, if `with_words`, its words.
/// This is what a batch prints by default, so it is made to be fast.
void append_ladder_rows(std::string& out, std::span<const LadderView> ladders, bool with_words);

}  // namespace ladder
