#pragma once

// What one trimmed cell or token looks like, and what a heading says.

#include <optional>
#include <string_view>

#include <ladder/word_list.hpp>

#include "common/text/lines.hpp"

namespace ladder::lists {

/// Whether it could be a word of some language, counting "don't" and "e-mail".
bool is_wordy(std::string_view cell);

/// Whether it is a phrase, an abbreviation or a number, and so hides no word.
bool is_whole_entry(std::string_view cell);

/// Whether it has only letters and apostrophes, and so needs no closer look.
bool is_plain(std::string_view cell);

/// Whether it has a capital letter, and no small letter of ASCII.
bool is_in_capitals(std::string_view cell);

/// Whether it is how a program or a spreadsheet writes "no number", such as "NA" or "-".
bool is_missing(std::string_view cell);

/// A number, read with each decimal mark. "1,234" is 1234 with a point, and 1.234 with a comma.
struct Number {
  std::optional<double> with_point;
  std::optional<double> with_comma;

  explicit operator bool() const { return with_point || with_comma; }
  [[nodiscard]] std::optional<double> with(char mark) const {
    return mark == ',' ? with_comma : with_point;
  }
};

/// Takes a sign, grouped digits, an exponent, a percent sign and brackets. The values are finite.
Number read_number(std::string_view cell);

/// What the heading of a column, or a JSON key, says that it holds.
enum class Heading {
  unknown,
  word,         ///< "word", in one of many languages.
  likely_word,  ///< "lemma", "term" and the like, which yield to "word".
  language,
  frequency,
  rank,       ///< Ranks, row numbers and ids.
  attribute,  ///< Neither the words nor their frequencies, as "definition" and "length" are not.
};

Heading classify_heading(std::string_view heading);

inline bool names_words(Heading heading) {
  return heading == Heading::word || heading == Heading::likely_word;
}

/// How well a heading of frequencies suits the words themselves: 2 for "word count", 1 for
/// "freq_films", and 0 for the frequencies of their lemmas or of the documents that have them.
int aptness(std::string_view heading);

/// Counts add up, and scores and logarithms do not. Nothing if the heading does not say which.
std::optional<Merge> merge_for(std::string_view heading);

/// Whether an option's value is `heading`, in any case. A number and "all" are never headings.
bool names_heading(std::string_view value, std::string_view heading);

}  // namespace ladder::lists
