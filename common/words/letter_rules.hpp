#pragma once

// Validating and serializing the lists in a Spelling: digraphs, fold and keep_accents.

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/rules.hpp>

namespace ladder {

/// `spelling` with its lists normalized like words, and sorted. Throws Error (invalid_argument) for
/// invalid or contradictory rules.
Spelling checked_spelling(Spelling spelling);

/// Parses items such as "ä=ae", for Spelling::fold. Throws Error (invalid_argument).
std::vector<std::pair<std::string, std::string>> parse_fold(const std::vector<std::string>& items);

/// Serializes the lists as the index file's "letters" section, one item per line.
std::string write_letter_rules(const Spelling& spelling);

/// Parses that section into `spelling`, and validates the result. Throws as checked_spelling does.
Spelling read_letter_rules(std::string_view section, Spelling spelling);

}  // namespace ladder
