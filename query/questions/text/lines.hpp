#pragma once

#include <initializer_list>
#include <span>

#include <ladder/ladder_view.hpp>

#include "common/words/quote.hpp"
#include "common/words/strings.hpp"
#include "query/export/marks.hpp"
#include "query/questions/fields.hpp"
#include "query/questions/text/json.hpp"

namespace ladder {

void append_row(std::string& out, std::initializer_list<std::string_view> cells);

/// The value of a field as a cell of TSV. A missing one is empty.
template <class Value>
std::string cell(const Value& value) {
  if constexpr (IsText<Value>) {
    return std::string{value};
  } else if constexpr (std::same_as<Value, NormalWord> || std::same_as<Value, Digits>) {
    return std::string{value.text};
  } else if constexpr (IsOptional<Value>) {
    return value ? cell(*value) : "";
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return json_of(value);
  } else {
    std::vector<std::string> items;
    items.reserve(value.size());
    for (const auto& item : value) items.push_back(printable(cell(item)));
    return joined(items, IsText<typename Value::value_type> ? "," : " ");
  }
}

/// Appends a result as a row of TSV, without its Omittable fields.
void append_cells(std::string& out, const auto& result) {
  for_each_field(result, [&]<class Value>(std::string_view, const Value& value) {
    if constexpr (!IsOmittable<Value>) out.append(cell(value)) += '\t';
  });
  out.back() = '\n';
}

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
