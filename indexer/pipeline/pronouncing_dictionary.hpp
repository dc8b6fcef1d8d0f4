#pragma once

// The text of a pronouncing dictionary. It needs no library, so JavaScript reads it too.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/word_list.hpp>

namespace ladder {

/// What would otherwise be detected. A column is a number from 1, or a heading.
struct PronouncingFormat {
  std::string column{};
  std::string sounds_column{};
  std::string frequency_column{};  ///< Or "none".
  std::optional<bool> header{};
};

struct PronouncedEntry {
  std::string_view word;       ///< Without any number such as "(2)".
  std::string_view sounds;     ///< The first pronunciation on its line. It may be empty.
  std::string_view frequency;  ///< Or empty.
  bool has_more = false;       ///< Whether its line has another pronunciation.
};

struct PronouncingDictionary {
  std::vector<PronouncedEntry> entries;  ///< They point into the text.
  Notation notation = Notation::ipa;
};

/// Reads lines of UTF-8, each a word and its pronunciation, parted by spaces or in columns. Throws
/// Error (bad_list), with `name` in it, if that is not what they are, or the columns are ambiguous.
PronouncingDictionary parse_pronouncing_dictionary(std::string_view text, const std::string& name,
                                                   const PronouncingFormat& format = {});

}  // namespace ladder
