#pragma once

#include <optional>
#include <string_view>

#include <ladder/list_reader.hpp>

namespace ladder::lists {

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

/// How well a heading of frequencies suits the words themselves, from the worst to the best.
enum class Aptness {
  of_something_else,  ///< Of their lemmas, or of the documents that have them.
  qualified,          ///< "freq_films"
  plain,              ///< "frequency", "word count"
};

Aptness aptness(std::string_view heading);

/// Counts add up, and scores and logarithms do not. Nothing if the heading does not say which.
std::optional<Merge> merge_for(std::string_view heading);

inline bool names_words(Heading heading) {
  return heading == Heading::word || heading == Heading::likely_word;
}

}  // namespace ladder::lists
