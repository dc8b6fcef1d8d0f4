// Decides the layout of a list from the file as a whole.

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/json/json.hpp"
#include "indexer/lists/source.hpp"
#include "indexer/lists/table/delimited.hpp"
#include "indexer/lists/table/table.hpp"
#include "indexer/lists/text/census.hpp"
#include "indexer/lists/text/groups.hpp"
#include "indexer/lists/text/hunspell.hpp"
#include "indexer/lists/text/line_layouts.hpp"
#include "indexer/lists/text/title.hpp"

namespace ladder::lists {
namespace {

void refuse_markup(std::string_view text, const Source& source) {
  const std::string start = ascii_lower(take_content_line(text).substr(0, 16));
  if (start.starts_with("<!doctype") || start.starts_with("<html") || start.starts_with("<?xml")) {
    source.fail("this is HTML or XML, not a word list",
                "Download the raw file, or save the words as plain text");
  }
}

/// Removes the line "sep=;" that Excel understands, and returns its delimiter, or 0.
char take_declared_delimiter(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view line = take_line(rest);
  if (line.size() != 5 || !line.starts_with("sep=") ||
      delimiters.find(line[4]) == std::string_view::npos) {
    return 0;
  }
  text = rest;
  return line[4];
}

/// Whether the lines are words in capitals, at least some of them with a definition.
bool is_lexicon(const Body& body, const Census& census) {
  if (census.bracketed == 0 &&
      !(census.lines > 1 && 2 * census.count(Shape::defined) >= census.lines)) {
    return false;
  }
  std::size_t capitals = 0;
  body.for_each_line([&](std::string_view line) { capitals += is_in_capitals(take_token(line)); });
  return 4 * capitals >= 3 * census.lines && census.delimiter() != '\t' &&
         !census.mostly(Shape::delimited);
}

/// Whether what follows each line's first word reads as a definition would: it is full of English's
/// small words, or only the first words are in order.
bool may_be_definitions(const Body& body) {
  static constexpr std::array<std::string_view, 6> small{"a", "an", "the", "of", "to", "or"};
  std::size_t lines = 0;
  std::size_t tokens = 0;
  std::size_t small_words = 0;
  std::size_t firsts_out_of_order = 0;
  std::size_t out_of_order = 0;
  std::string_view previous_first;
  Body{sample_of(body.text), body.marked}.for_each_line([&](std::string_view line) {
    const std::string_view first = take_token(line);
    ++lines;
    firsts_out_of_order += first < previous_first ? 1 : 0;
    previous_first = first;
    for (auto token = take_token(line); !token.empty(); token = take_token(line)) {
      ++tokens;
      small_words += std::count(small.begin(), small.end(), token);
      out_of_order += token.front() < first.front() || token.front() > first.front() + 1 ? 1 : 0;
    }
  });
  if (lines > 1 && small_words > small.size() / 2 && 8 * small_words >= tokens) return true;
  if (lines > 1 && small_words >= lines && 4 * small_words >= tokens) return true;
  return lines >= 10 && firsts_out_of_order == 0 && 3 * out_of_order > 2 * tokens;
}

/// Whether the only line with one word is the end of a paragraph.
bool is_wrapped(const Body& body, const Census& census) {
  std::string_view text = body.text;
  return census.lines == 2 && census.most_cells >= 3 && census.count(Shape::single) == 1 &&
         take_content_line(text).find_first_of(" ,") != std::string_view::npos;
}

/// The layout of text that most lines have spaces in, and no numbers.
ListLayout layout_of_spaced(const Body& body, const Census& census, const Source& source) {
  if (2 * (census.count(Shape::glossed) + census.count(Shape::defined)) > census.lines &&
      census.count(Shape::glossed) > 0) {
    return ListLayout::definitions;
  }
  const std::size_t width = census.usual_width();
  const bool rectangular = census.lines > 1 && width + 1 < census.widths.size() &&
                           10 * census.widths[width] >= 9 * census.lines;
  if (!(rectangular && width == 2) && may_be_definitions(body)) {
    source.ambiguous("each line could be a word and its definition, or many words",
                     "--layout definitions or --layout words");
  }
  const std::size_t singles = census.count(Shape::single);
  if (singles > 1 && 4 * singles >= census.lines && census.most_cells <= 4) {
    source.ambiguous(with_commas(census.lines - singles) + " of " + counted(census.lines, "line") +
                         " could be phrases to skip, or several words each",
                     "--layout lines or --layout words");
  }

  return rectangular ? ListLayout::table : ListLayout::words;
}

ListLayout detect(const Body& body, const Census& census, char delimiter, const Source& source) {
  const std::string& column = source.format.column;
  if (column.empty() && is_lexicon(body, census)) return ListLayout::definitions;
  const std::size_t numbered = census.count(Shape::numbered);
  const bool has_counts =
      2 * numbered > census.lines || (numbered > 1 && 4 * numbered > census.lines);
  if (census.most_cells > max_columns && (column.empty() || column == "all") &&
      (delimiter != 0 || 2 * census.count(Shape::single) <= census.lines)) {
    return ListLayout::words;
  }
  if (delimiter != 0 || has_counts) return ListLayout::table;
  if (column == "all") return ListLayout::words;
  if (2 * census.count(Shape::single) >= census.lines && !is_wrapped(body, census)) {
    return ListLayout::lines;
  }
  return column.empty() ? layout_of_spaced(body, census, source) : ListLayout::table;
}

/// The delimiter, which may be one that only some rows need, the others having one cell.
char delimiter_of(const Census& census, const Source& source) {
  if (const char delimiter = census.delimiter()) return delimiter;
  if (2 * census.count(Shape::single) + census.led[0] < census.lines) return 0;
  if (census.having[0] > 0 && census.count(Shape::numbered) <= census.having[0]) return '\t';
  const bool expected = source.extension == ".csv" || source.format.layout == ListLayout::table;
  for (std::size_t kind = 1; kind < delimiters.find('|'); ++kind) {
    if (census.led[kind] > 0 &&
        (expected || (census.led[kind] > 1 && 4 * census.led[kind] > census.lines))) {
      return delimiters[kind];
    }
  }
  return 0;
}

/// Whether to read the words after each line's label, as in "B: bat, bag, bog".
bool is_labelled(const Body& body, const Source& source) {
  const ListLayout given = source.format.layout;
  if (given != ListLayout::detect && given != ListLayout::words) return false;
  if (!source.format.column.empty() || source.alphabet != Alphabet::letters) return false;
  const Labels labels = find_labels(body);
  if (labels == Labels::doubtful && given == ListLayout::detect) {
    source.ambiguous("each line could be a word and its meanings, or a label and many words",
                     "--layout definitions or --layout words");
  }
  return labels != Labels::none;
}

void read_text(std::string_view text, const Source& source) {
  const char declared = take_declared_delimiter(text);
  const bool detected = source.format.layout == ListLayout::detect;
  const std::optional<std::string> ungrouped = without_group_headings(text, source);
  if (ungrouped) text = *ungrouped;
  text = without_title(text, source);
  if (detected && looks_like_json(text)) return read_json(text, source);
  const std::optional<std::string> unfolded =
      detected ? unfold_numbered_columns(text, source) : std::nullopt;
  if (unfolded) text = *unfolded;

  const Census census = take_census(text, source.alphabet);
  const Body body{text, census.mostly_marked()};
  if (is_labelled(body, source)) {
    source.refuse_columns();
    return read_labelled_words(body, source);
  }
  const char delimiter = declared != 0 ? declared : delimiter_of(census, source);
  const ListLayout layout =
      detected ? detect(body, census, delimiter, source) : source.format.layout;
  if (layout == ListLayout::table) {
    return read_table(delimiter != 0 ? delimited_table(body, delimiter, source)
                                     : spaced_table(body, census, source),
                      source);
  }
  source.refuse_columns(unquoted(take_content_line(text)));
  if (layout == ListLayout::words) return read_words(body, detected ? delimiter : '\0', source);
  if (layout == ListLayout::lines) return read_lines(body, source);
  read_definitions(body, detected && is_lexicon(body, census), source);
}

/// The layouts that have a signature, and so need no census.
ListLayout recognize(std::string_view text, const Source& source) {
  refuse_markup(text, source);
  if (looks_like_json(text)) return ListLayout::json;
  if (looks_like_hunspell(text, source)) return ListLayout::hunspell;
  return looks_like_graphbase(text, source) ? ListLayout::graphbase : ListLayout::detect;
}

}  // namespace

void read_entries(std::string_view text, const Source& source) {
  const ListLayout given = source.format.layout;
  const ListLayout layout = given == ListLayout::detect ? recognize(text, source) : given;
  if (layout == ListLayout::json) return read_json(text, source);
  if (layout != ListLayout::hunspell && layout != ListLayout::graphbase) {
    return read_text(text, source);
  }
  source.refuse_columns();
  if (layout == ListLayout::hunspell) return read_hunspell(text, source);
  read_graphbase(text, source);
}

}  // namespace ladder::lists
