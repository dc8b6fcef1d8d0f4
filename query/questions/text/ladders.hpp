#pragma once

// What the answers about ladders share.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/ladder_view.hpp>

#include "query/export/marks.hpp"

namespace ladder {

/// Why there is no ladder, as a sentence.
std::string explain_no_ladder(std::string_view from, std::string_view to, Reason reason);

/// As in "5 words, 4 steps".
std::string words_and_steps(std::size_t length);

/// Appends the line "hit -> hot -> dot". `color` marks the letters that each step changes.
void append_chain(std::string& out, const Index& index, std::span<const std::string> words,
                  bool color);

/// The marks of each word, for its step from the word before it.
std::vector<Marks> marks_along(const Index& index, std::span<const std::string> words);

constexpr auto schema_name(const Marks::Dropped&) { return "DroppedLetter"; }
void for_each_field(const Marks::Dropped& dropped, auto&& field) {
  field("at", dropped.at);
  field("letter", dropped.letter);
}

constexpr auto schema_name(const Marks&) { return "Tiles"; }
void for_each_field(const Marks& marks, auto&& field) {
  field("word", marks.word);
  field("letters", marks.letters);
  field("changed", marks.changed);
  field("dropped", marks.dropped);
}

}  // namespace ladder
