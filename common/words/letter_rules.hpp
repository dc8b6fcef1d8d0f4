#pragma once

// The lists in a Spelling, which say what a language counts as a letter.

#include <string>
#include <string_view>

#include <ladder/rules.hpp>

namespace ladder {

/// `spelling` with its lists normalized as words are, and sorted. Throws Error (invalid_argument)
/// for rules that cannot be followed.
Spelling checked_spelling(Spelling spelling);

/// The "letters" section: a line for each item of the lists.
std::string write_letter_rules(const Spelling& spelling);

/// Adds what that section says to `spelling`, and checks the result. Throws as checked_spelling.
Spelling read_letter_rules(std::string_view section, Spelling spelling);

}  // namespace ladder
