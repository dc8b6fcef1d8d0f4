#pragma once

// Lists that are lines of text. What a function leaves out, it names in the report.

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "indexer/lists/source.hpp"
#include "indexer/lists/text/census.hpp"

namespace ladder::lists {

// title.cpp: the lines above the words.

/// `text` without its title. The header of a table is not a title.
std::string_view without_title(std::string_view text, const Source& source);

/// One-a-line `text` without its first line, if that is the heading of the column.
std::string_view without_heading(std::string_view text, const Source& source);

// groups.cpp: lists that are arranged for the eye.

/// The text without headings that differ only in a number, such as "Week 1", if it has them.
std::optional<std::string> without_group_headings(std::string_view text, const Source& source);

/// The entries one a line and in their numbers' order, if the lines are like "1. cat  4. dog".
std::optional<std::string> unfold_numbered_columns(std::string_view text, const Source& source);

/// Reads the words after each line's label, if the lines are like "B: bat, bag, bog".
bool read_labelled_words(const Body& body, const Source& source);

// line_layouts.cpp: the layouts that have no columns.

void read_lines(Body body, const Source& source);

/// Splits at `delimiter` alone where there is one, so that phrases stay whole.
void read_words(const Body& body, char delimiter, const Source& source);

/// With `in_capitals`, a line that does not begin with a word in capitals is not an entry.
void read_definitions(const Body& body, bool in_capitals, const Source& source);

/// A line's word, without a number such as "(2)", and the rest of it. Where the line has a tab,
/// only that ends the word.
std::pair<std::string_view, std::string_view> split_entry(std::string_view line, Alphabet alphabet);

/// Whether each line is a spelling and then its phonemes, as in "cat K AE1 T".
bool looks_like_pronunciations(std::string_view text, const Source& source);
void read_pronunciations(std::string_view text, const Source& source);

/// Whether the text has the comments and marks of the Stanford GraphBase, as in "aback*2,2,3".
bool looks_like_graphbase(std::string_view text, const Source& source);
void read_graphbase(std::string_view text, const Source& source);

// hunspell.cpp

struct HunspellDictionary {
  std::string encoding;
  /// Whether Hunspell accepts a word of the file, which was decoded from `encoding`.
  std::function<bool(std::string_view encoding, std::string_view word)> spells;
};

/// Nothing unless `path` is a .dic file beside its .aff file.
std::optional<HunspellDictionary> open_hunspell(const std::filesystem::path& path);

/// Whether the text is a count of entries and then stems with their flags.
bool looks_like_hunspell(std::string_view text, const Source& source);
void read_hunspell(std::string_view text, const Source& source);

}  // namespace ladder::lists
