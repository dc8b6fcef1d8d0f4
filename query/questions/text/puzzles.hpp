#pragma once

// Puzzles as they are asked for and as they are printed.

#include <span>
#include <string>

#include <ladder/schedule.hpp>

#include "query/questions/parameters.hpp"

namespace ladder {

/// With no `steps` among `given`, the rules have 0.
PuzzleRules puzzle_rules(const Parameters& given);

/// Reads two words, and perhaps a date, in any order. `where` begins a refusal.
OwnPair own_pair(std::span<const std::string> cells, const std::string& where);

/// Appends one line. In JSON, it is a line of a schedule.
void append_puzzle(std::string& out, const Index& index, const Puzzle& puzzle, Format format,
                   bool color = false);

}  // namespace ladder
