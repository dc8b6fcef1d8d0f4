#pragma once

// What a cell, a heading and a line look like. A layout is decided from a sample of them.

#include <functional>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/word_list.hpp>

#include "common/text/lines.hpp"
#include "common/text/regex.hpp"

namespace ladder::lists {

using Lines = std::vector<std::string_view>;

/// Whether it could be a word of some language, counting "don't" and "e-mail".
bool is_wordlike(std::string_view cell);

/// Whether it has only letters and apostrophes, and so needs no parsing.
bool is_plain(std::string_view cell);

/// Whether it has a capital letter, and no lower-case ASCII letter.
bool is_in_capitals(std::string_view cell);

/// Whether it is how a program or a spreadsheet writes "no number", such as "NA" or "-".
bool is_missing(std::string_view cell);

/// A number, read with each decimal mark. "1,234" is 1234 with a point, and 1.234 with a comma.
struct Number {
  std::optional<double> with_point, with_comma;

  explicit operator bool() const { return with_point || with_comma; }
};

/// Takes a sign, grouped digits, an exponent, a percent sign and brackets. The values are finite.
Number read_number(std::string_view cell);

/// What the heading of a column, or a JSON key, says that it holds.
enum class Heading {
  unknown,
  word,         ///< "word", in one of many languages.
  likely_word,  ///< "lemma", "term" and so on. A "word" column wins over these.
  language,
  frequency,
  rank,       ///< Ranks, row numbers and ids.
  attribute,  ///< Other data about a word, such as "definition" or "length".
};

Heading classify_heading(std::string_view heading);

inline bool names_words(Heading one) { return one == Heading::word || one == Heading::likely_word; }

/// How likely a frequency column with this heading is to count the words themselves: 2 for "word
/// count", 1 for "freq_films", and 0 for counts of their lemmas or of documents.
int relevance(std::string_view heading);

/// Whether an option's value is `heading`, in any case. A number and "all" are never headings.
bool names_heading(std::string_view value, std::string_view heading);

/// What may separate the cells of a row, besides spaces.
inline constexpr std::string_view delimiters = "\t,;|:=";

/// The fraction of the items that pass `test`, from 0 to 1.
double share(const auto& items, const auto& test) {
  double passed = 0;
  for (const auto& item : items) passed += std::invoke(test, item) ? 1 : 0;
  return items.empty() ? 0 : passed / static_cast<double>(items.size());
}

template <class Item>
std::vector<const Item*> pointers_to(const std::vector<Item>& items) {
  std::vector<const Item*> all(items.size());
  std::iota(all.begin(), all.end(), items.data());
  return all;
}

/// The pointers whose items pass `test`.
template <class Item>
std::vector<const Item*> where(std::vector<const Item*> items, const auto& test) {
  std::erase_if(items, [&test](const Item* item) { return !std::invoke(test, *item); });
  return items;
}

/// Removes lines up to the first that is not blank or a comment, and returns that one, trimmed.
inline std::string_view take_content_line(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty() && !is_comment(line)) return line;
  }
  return {};
}

/// Like the next two functions, it skips blank lines and comments.
void for_each_line(std::string_view text, const auto& visit) {
  for (std::string_view line; !(line = take_content_line(text)).empty();) visit(line);
}
/// Skips about `stride` bytes after each line.
Lines first_lines(std::string_view text, std::size_t count = 200, std::size_t stride = 0);
/// Every line of a small text, and a few hundred from all over a large one.
inline Lines sample_lines(std::string_view text) {
  return first_lines(text, nowhere, text.size() < 1 << 15 ? 0 : text.size() / 500);
}

/// The trimmed runs of bytes other than `separators`.
Lines split_tokens(std::string_view line, std::string_view separators = " \t");

/// The length of every entry; 0 if they differ.
std::size_t common_length(const Lines& entries);

/// A line without the empty cells that a spreadsheet pads it with.
inline std::string_view unpadded(std::string_view line) {
  return trim(line.substr(0, line.find_last_not_of(",;\t ") + 1));
}

inline bool is_gap(std::string_view line) { return unpadded(line).empty() || is_rule(trim(line)); }

/// A trimmed line without the numbering, such as "12." or "(12)", or the bullet that begins it.
std::string_view without_marker(std::string_view line);

/// Splits "card game - poker" or "give up v. to quit" into the word or phrase, and the rest.
Match split_at_dash(std::string_view line);

/// A line's word, without a number such as "(2)", and the rest. A tab overrides other separators.
std::pair<std::string_view, std::string_view> split_entry(std::string_view line,
                                                          Alphabet alphabet = Alphabet::letters);

/// The kinds of line. If a line's first cell ends at a delimiter, its shape is that character.
enum Shape : char {
  single = '1',    ///< cat
  numbered = '#',  ///< cat 523
  defined = 'A',   ///< CAT a small feline [n -S]
  glossed = '-',   ///< cat - a small feline
  spaced = ' ',    ///< cat cot dog
};

char shape_of(std::string_view line, Alphabet alphabet);

/// Gives the fraction of some lines that have a shape.
struct Shapes {
  Shapes(const Lines& lines, Alphabet alphabet) {
    for (const auto line : lines) all += shape_of(line, alphabet);
  }
  double operator[](char one) const { return share(all, std::bind_front(std::equal_to{}, one)); }

  std::string all;
};

/// The delimiter of a text's first lines, or 0. In a spreadsheet, it may be on few of them.
char find_delimiter(const Lines& lines, bool is_spreadsheet = false, Alphabet alphabet = {});

/// Removes Excel's "sep=;" line, and returns its delimiter. 0 if there is no such line.
char take_declared_delimiter(std::string_view& text);

}  // namespace ladder::lists
