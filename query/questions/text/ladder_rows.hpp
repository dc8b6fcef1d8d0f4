#pragma once

// A line of TSV or JSON for each ladder. These are what a batch prints, so they are made to be
// fast.

#include <span>
#include <string>

#include <ladder/searcher.hpp>

namespace ladder {

/// The ends, the length and the words.
void append_tsv_rows(std::string& out, std::span<const LadderView> ladders);

/// The ends and the length.
void append_tsv_rows(std::string& out, std::span<const PairLength> lengths);

/// `searcher` found the ladders, and says what they cost.
void append_json_rows(std::string& out, std::span<const LadderView> ladders,
                      const Searcher& searcher);

void append_json_rows(std::string& out, std::span<const PairLength> lengths);

}  // namespace ladder
