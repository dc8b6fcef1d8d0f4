#pragma once

#include <span>
#include <string>
#include <string_view>

#include <ladder/index.hpp>
#include <ladder/puzzle.hpp>

namespace ladder {

/// A printable HTML document: letter boxes, a clue for each word, and the answer key on its own
/// page. A clue is the word's definition with the word blanked out, or else (no definition, or one
/// with a sensitive word) the move to make. An empty `title` means "Word ladders". Thread-safe.
/// Throws Error: invalid_word, or invalid_argument for a puzzle with no ladder.
std::string worksheet(const Index& index, std::span<const Puzzle> puzzles,
                      std::string_view title = {});

}  // namespace ladder
