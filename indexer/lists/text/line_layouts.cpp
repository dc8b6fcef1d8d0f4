#include "indexer/lists/text/line_layouts.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "indexer/lists/cells.hpp"
#include "indexer/lists/text/title.hpp"

namespace ladder::lists {
namespace {

std::string described(const Body& body, const std::string& layout) {
  return body.marked ? layout + ", after a number or a bullet" : layout;
}

/// A line without its comment, the separator that ends it and its quotes.
std::string_view bare_entry(std::string_view line, Alphabet alphabet) {
  line = without_comment(line);
  if (alphabet == Alphabet::letters) line = line.substr(0, line.find_last_not_of(",; \t") + 1);
  return unquoted(line);
}

/// Whether bare_entry() would change nothing. Almost every line of a plain list passes.
bool is_bare(std::string_view line) {
  bool bare = !line.empty() && line.back() >= 'A';
  for (const char byte : line) bare &= static_cast<unsigned char>(byte) > ' ';
  return bare;
}

}  // namespace

void read_lines(Body body, const Source& source) {
  source.report.layout = described(body, "one word a line");
  if (!body.marked) body.text = without_heading(body.text, source);
  body.for_each_line([&](std::string_view line) {
    source.entries.add(is_bare(line) ? line : bare_entry(line, source.alphabet));
  });
}

void read_words(const Body& body, char delimiter, const Source& source) {
  source.report.layout = described(body, "many words a line");
  const std::string separators = delimiter != 0 ? std::string{delimiter} : " \t,;";
  bool header = source.format.header.value_or(false);
  body.for_each_line([&](std::string_view line) {
    if (std::exchange(header, false)) return;
    line = without_comment(line);
    while (!line.empty()) source.entries.add(unquoted(trim(take_token(line, separators))));
  });
}

void read_definitions(const Body& body, bool in_capitals, const Source& source) {
  source.report.layout = described(body, "a word and its definition on each line");
  const bool letters = source.alphabet == Alphabet::letters;
  bool header = source.format.header.value_or(false);
  body.for_each_line([&](std::string_view line) {
    if (std::exchange(header, false)) return;
    std::string_view rest = line;
    std::string_view word = unquoted(take_token(rest, letters ? " \t,;:=" : " \t"));
    // Lexicons mark the words that are new, or that only one of them has.
    if (letters) word = word.substr(0, word.find_last_not_of("#$+*") + 1);
    if (in_capitals && !is_in_capitals(word)) return source.entries.skip(SkipReason::no_word, line);
    source.entries.add(word);
  });
}

bool looks_like_graphbase(std::string_view text, const Source& source) {
  if (text.find('*') == nowhere && text.find('+') == nowhere) return false;
  std::size_t comments = 0;
  std::size_t entries = 0;
  std::size_t marked = 0;
  std::size_t counted = 0;
  std::size_t others = 0;
  Body{text}.for_each_line([&](std::string_view line) {
    const std::size_t end = std::min(line.find_first_of("*+ "), line.size());
    if (line.front() == '*') {
      ++comments;
    } else if (is_wordy(line.substr(0, end)) &&
               line.find_first_not_of("0123456789,", end + 1) == nowhere) {
      const bool has_mark = end < line.size() && line[end] != ' ';
      ++entries;
      marked += has_mark ? 1 : 0;
      counted += has_mark && end + 1 < line.size() ? 1 : 0;
    } else {
      ++others;
    }
  });
  if (entries == 0 || 10 * others > entries + comments) return false;
  if (comments > 0 && (marked > 0 || source.extension == ".dat")) return true;
  return source.alphabet == Alphabet::letters && (counted > 0 || 10 * marked >= entries);
}

void read_graphbase(std::string_view text, const Source& source) {
  source.report.layout = "the Stanford GraphBase's form, whose marks and counts are ignored";
  Body{text}.for_each_line([&](std::string_view line) {
    const std::size_t end = std::min(line.find_first_of("*+ "), line.size());
    const bool only_counts = line.find_first_not_of("0123456789,", end + 1) == nowhere;
    if (end > 0) source.entries.add(only_counts ? line.substr(0, end) : line);
  });
}

}  // namespace ladder::lists
