#pragma once

// One function for each mode of ladder-query. Each calls the library, prints, and gives the status.
// The mode's row in modes.cpp has vouched for the number of words and for the options.

#include "common/cli/command_line.hpp"
#include "query/cli/request.hpp"

namespace ladder::cli {

// pairs.cpp: of two words, of a batch, or at the prompt.
Status answer_ladder(const Request& request);
Status answer_length(const Request& request);
Status answer_count(const Request& request);

// solutions.cpp
Status answer_all(const Request& request);
Status answer_hint(const Request& request);
Status answer_check(const Request& request);
Status answer_distances(const Request& request);

// lookups.cpp
Status answer_contains(const Request& request);
Status answer_neighbors(const Request& request);
Status answer_info(const Request& request);
Status answer_verify(const Request& request);

// puzzles.cpp
Status answer_puzzle(const Request& request);

// research.cpp
Status answer_stats(const Request& request);
Status answer_measures(const Request& request);
Status answer_export(const Request& request);

}  // namespace ladder::cli
