#pragma once

#include <span>
#include <string>
#include <string_view>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>

namespace ladder {

/// A page of HTML to print: letter boxes, a clue for each rung, and the key on a page of its own.
/// A clue is the word's definition with the word blanked out. If there is none, or it has a
/// sensitive word, the clue says which move to make. An empty `title` is "Word ladders". Any thread
/// may call this.
std::string worksheet(const Index& index, std::span<const Puzzle> puzzles,
                      std::string_view title = {});

}  // namespace ladder
