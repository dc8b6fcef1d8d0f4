// Decides the layout of a list from the file as a whole.

#include <algorithm>
#include <array>

#include "common/text/regex.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/lists/json/json.hpp"
#include "indexer/lists/table/table.hpp"
#include "indexer/lists/text/text.hpp"

namespace ladder::lists {
namespace {

/// Whether the lines are words in capitals, at least some of them with a definition.
bool is_lexicon(const Body& body, const Census& census) {
  const bool defines = census.bracketed > 0 ||
                       (census.lines > 1 && 2 * census.count(Shape::defined) >= census.lines);
  return defines && census.delimiter() != '\t' && !census.mostly(Shape::delimited) &&
         body.share_of([](auto line) { return is_in_capitals(take_token(line)); }) >= 0.75;
}

/// Whether what follows each line's first word reads as a definition would: it is full of English's
/// small words, or only the first words are in order.
bool may_be_definitions(const Body& body) {
  static constexpr std::array<std::string_view, 6> small{"a", "an", "the", "of", "to", "or"};
  std::vector<std::string_view> lines = Body{sample_of(body.text), body.marked}.lines();
  std::size_t tokens = 0;
  std::size_t small_words = 0;
  std::size_t out_of_order = 0;
  for (std::string_view& first : lines) {
    std::string_view rest = first;
    for (first = take_token(rest); !rest.empty(); ++tokens) {
      const std::string_view token = take_token(rest);
      small_words += std::ranges::count(small, token);
      out_of_order += token.front() < first.front() || token.front() > first.front() + 1 ? 1 : 0;
    }
  }
  const std::size_t rarity = small_words > 3 ? 8 : small_words >= lines.size() ? 4 : 0;
  if (lines.size() > 1 && rarity > 0 && rarity * small_words >= tokens) return true;
  return lines.size() >= 10 && std::ranges::is_sorted(lines) && 3 * out_of_order > 2 * tokens;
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
  const std::size_t singles = census.count(Shape::single);
  const std::string split =
      with_commas(census.lines - singles) + " of " + counted(census.lines, "line");
  if (singles > 1 && 4 * singles >= census.lines && census.most_cells <= 4) {
    source.ambiguous(split + " could be phrases to skip, or several words each",
                     "--layout lines or --layout words");
  }
  if (!(rectangular && width == 2) && may_be_definitions(body)) {
    source.ambiguous(
        "each line could be a word and its definition, or many words",
        "--layout definitions or --layout words. If they are phrases, --layout lines skips them");
  }
  if (width <= 3 && census.lines > 3 && (singles > 1 || !rectangular)) {
    source.warn(split + " were split into words. If they are phrases, --layout lines skips them.");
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

/// Reads the layouts that the start of the text gives away. False for any other.
bool read_signed(std::string_view text, const Source& source) {
  const auto is = [&](ListLayout layout, const auto& looks_like) {
    return source.format.layout == layout ||
           (source.format.layout == ListLayout::detect && looks_like(text, source));
  };
  const auto read = is(ListLayout::json, looks_like_json)             ? read_json
                    : is(ListLayout::hunspell, looks_like_hunspell)   ? read_hunspell
                    : is(ListLayout::graphbase, looks_like_graphbase) ? read_graphbase
                    : looks_like_pronunciations(text, source)         ? read_pronunciations
                                                                      : nullptr;
  if (read != nullptr && read != read_json) source.refuse_columns();
  if (read != nullptr) read(text, source);
  return read != nullptr;
}

void read_text(std::string_view text, const Source& source) {
  static const Regex excel_line{R"(sep=([\t,;|:=])\n)"};
  const Match declared = excel_line.at(text);
  text.remove_prefix(declared[0].size());
  const bool detected = source.format.layout == ListLayout::detect;
  const std::optional<std::string> ungrouped = without_group_headings(text, source);
  if (ungrouped) text = *ungrouped;
  const std::size_t with_title = text.size();
  text = without_title(text, source);
  if (text.size() < with_title && read_signed(text, source)) return;
  const std::optional<std::string> unfolded =
      detected ? unfold_numbered_columns(text, source) : std::nullopt;
  if (unfolded) text = *unfolded;

  const Census census = take_census(text, source.alphabet);
  Body body{text, census.mostly_marked(),
            source.alphabet == Alphabet::letters && census.is_annotated()};
  if (read_labelled_words(body, source)) return;
  const char delimiter = declared ? declared[1].front() : delimiter_of(census, source);
  const ListLayout layout =
      detected ? detect(body, census, delimiter, source) : source.format.layout;
  if (layout == ListLayout::table) {
    return read_table(delimiter != 0 ? delimited_table(body, delimiter, source)
                                     : spaced_table(body, census, source),
                      source);
  }
  std::string_view below = text;
  source.refuse_columns(unquoted(take_content_line(below)));
  if (layout == ListLayout::lines) return read_lines(body, source);
  if (source.format.header == true) body.text = below;
  if (layout == ListLayout::words) return read_words(body, detected ? delimiter : '\0', source);
  read_definitions(body, detected && is_lexicon(body, census), source);
}

/// Whether the text is CSV or its kin as it stands. A wide comma in it is then part of a cell.
bool is_standard_table(std::string_view text, const Source& source) {
  const Census census = take_census(sample_of(text), source.alphabet);
  const auto has_wide_comma = [](auto line) {
    return line.find("，") != nowhere || line.find("、") != nowhere;
  };
  return census.lines > 1 &&
         (census.delimiter() != 0 ||
          (source.is_spreadsheet() && Body{sample_of(text)}.share_of(has_wide_comma) <= 0.5));
}

}  // namespace

void read_layout(std::string& text, const Source& source) {
  static const Regex markup{R"((?i)\s*<(?:!doctype|html|\?xml))"};
  const bool detecting = source.format.layout == ListLayout::detect;
  if (detecting && markup.at(text)) {
    source.fail("this is HTML or XML, not a word list",
                "Download the raw file" + pattern_advice(text, source));
  }
  if (read_signed(text, source)) return;
  static const Regex named_fields{R"(\w+=[^=]*[,;\s]\w+=)"};
  if (detecting && source.format.column.empty() &&
      Body{sample_of(text)}.share_of([](auto line) { return named_fields.at(line); }) > 0.5) {
    source.fail("its lines are fields such as name=value",
                "Save the words one a line" + pattern_advice(text, source));
  }
  join_quoted_lines(text, source.is_spreadsheet());
  if (!is_standard_table(text, source)) unify_separators(text);
  read_text(text, source);
}

}  // namespace ladder::lists
