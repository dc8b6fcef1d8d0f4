#pragma once

// The lists in a Spelling, which say what a language counts as a letter.

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/rules.hpp>

namespace ladder {

/// `spelling` with its lists normalized as words are, and sorted. Throws Error (invalid_argument)
/// for rules that cannot be followed.
Spelling checked_spelling(Spelling spelling);

/// Reads items such as "ä=ae", for Spelling::fold. Throws Error (invalid_argument).
std::vector<std::pair<std::string, std::string>> parse_fold(const std::vector<std::string>& items);

/// The inverse of parse_fold.
std::vector<std::string> fold_items(const Spelling& spelling);

/// The "letters" section: a line for each item of the lists.
std::string write_letter_rules(const Spelling& spelling);

/// Adds what that section says to `spelling`, and checks the result. Throws as checked_spelling.
Spelling read_letter_rules(std::string_view section, Spelling spelling);

}  // namespace ladder
