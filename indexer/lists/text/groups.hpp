#pragma once

// Lists that are arranged for the eye: under headings, after labels, or in numbered columns.

#include <optional>
#include <string>
#include <string_view>

#include "indexer/lists/source.hpp"
#include "indexer/lists/text/census.hpp"

namespace ladder::lists {

/// The text without headings that differ only in a number, such as "Week 1", if it has them.
std::optional<std::string> without_group_headings(std::string_view text, const Source& source);

/// The entries one a line and in their numbers' order, if the lines are like "1. cat  4. dog".
std::optional<std::string> unfold_numbered_columns(std::string_view text, const Source& source);

enum class Labels {
  none,
  groups,    ///< B: bat, bag, bog
  doubtful,  ///< pets: cat, dog
};

/// Whether each line is a label and then a run of words.
Labels find_labels(const Body& body);

/// Reads what follows each line's label.
void read_labelled_words(const Body& body, const Source& source);

}  // namespace ladder::lists
