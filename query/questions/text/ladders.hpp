#pragma once

// What the answers about ladders share.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include <ladder/index.hpp>
#include <ladder/ladder_view.hpp>

#include "query/questions/text/json.hpp"

namespace ladder {

/// Why there is no ladder, as a sentence.
std::string explain_no_ladder(std::string_view from, std::string_view to, Reason reason);

/// As in "5 words, 4 steps".
std::string words_and_steps(std::size_t length);

/// Appends the line "hit -> hot -> dot". `color` marks the letters that each step changes.
void append_chain(std::string& out, const Index& index, std::span<const std::string> words,
                  bool color);

/// Adds the field "reason", if there is no ladder.
void add_reason(JsonObject& object, Reason reason);

}  // namespace ladder
