#pragma once

#include <string_view>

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

/// Whether a heading is "frequency" or "word count", say, with no other part such as "document".
bool says_only_frequency(std::string_view heading);

inline bool names_words(Heading heading) {
  return heading == Heading::word || heading == Heading::likely_word;
}

}  // namespace ladder::lists
