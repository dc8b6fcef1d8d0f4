#include "indexer/pipeline/pronouncing_dictionary.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>

#include <ladder/error.hpp>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace pronouncing {
namespace {

using Cells = std::vector<std::string_view>;
constexpr std::size_t absent = std::string_view::npos;

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

bool is_number(std::string_view cell) {
  return cell.find_first_of("0123456789") < 2 &&
         cell.find_first_not_of("0123456789.,eE+-") == absent;
}

/// The lines that are not blank or comments, less any remark such as " # place, danish".
Cells content_lines(std::string_view text) {
  Cells lines;
  while (!text.empty()) {
    check_cancelled(lines.size());
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.find_first_not_of(" \t,;") == absent || line.starts_with(";;;") || line[0] == '#')
      continue;
    lines.push_back(line.substr(0, line.find(" #")));
  }
  return lines;
}

bool is_json(std::string_view first_line) {
  return first_line.starts_with('{') ||
         (first_line.starts_with('[') && first_line.find_first_of("\"{[", 1) != absent) ||
         first_line == "[";
}

/// What parts the columns. A comma after a space parts two pronunciations instead.
char find_delimiter(const Cells& lines) {
  for (const char delimiter : {'\t', ';', ','}) {
    const auto has_it = [=](std::string_view line) {
      const std::size_t at = line.find(delimiter);
      return at != absent && (delimiter != ',' || trimmed(line.substr(0, at)).find(' ') == absent);
    };
    if (2 * std::ranges::count_if(lines, has_it) > std::ssize(lines)) return delimiter;
  }
  return ' ';
}

/// Parts "cat K AE T 12" or "ice cream /aɪs kɹim/" into a word, its sounds, and any number.
Cells split_at_spaces(std::string_view line) {
  line = trimmed(line);
  std::size_t gap = std::min(line.find(" /"), line.find(" ["));
  if (gap == absent) gap = std::min(line.find_first_of(" \t"), line.size());
  std::string_view rest = trimmed(line.substr(gap));
  // Kaldi's lexicons put a probability first.
  if (const auto first = rest.substr(0, rest.find(' ')); is_number(first) && first.size() > 1) {
    rest = trimmed(rest.substr(first.size()));
  }
  const std::size_t last = rest.find_last_of(" \t");
  if (last == absent || !is_number(rest.substr(last + 1)))
    return {trimmed(line.substr(0, gap)), rest};
  return {trimmed(line.substr(0, gap)), trimmed(rest.substr(0, last)), rest.substr(last + 1)};
}

Cells split_cells(std::string_view line, char delimiter) {
  if (delimiter == ' ' || line.find(delimiter) == absent) return split_at_spaces(line);
  Cells cells;
  for (std::size_t start = 0; start <= line.size();) {
    const std::size_t first = std::min(line.find_first_not_of(' ', start), line.size());
    const bool may_be_quoted = line.substr(first).starts_with('"');
    const std::size_t close = may_be_quoted ? line.find('"', first + 1) : absent;
    const std::size_t end =
        std::min(line.find(delimiter, close == absent ? start : close), line.size());
    cells.push_back(trimmed(close == absent ? line.substr(start, end - start)
                                            : line.substr(first + 1, close - first - 1)));
    start = end + 1;
  }
  return cells;
}

std::string lowered(std::string_view text) {
  std::string lower{text};
  for (char& byte : lower) byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 32) : byte;
  return lower;
}

/// The first cell that begins with one of `starts`, in any case.
std::size_t find_heading(const Cells& cells, std::initializer_list<std::string_view> starts) {
  for (const std::string_view start : starts) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (lowered(cells[column]).starts_with(start)) return column;
    }
  }
  return absent;
}

std::size_t word_heading(const Cells& row) {
  return find_heading(row, {"word", "ortho", "spelling", "headword"});
}

std::size_t sounds_heading(Cells row) {
  // A list may begin with the word "phone", but no pronunciation reads so.
  if (word_heading(row) == 0 || word_heading(row) == absent) row.front() = {};
  return find_heading(row, {"ipa", "pron", "phon", "sound", "transcri", "arpabet"});
}

/// Drops any title above a header that names both the words and the sounds.
void drop_title(std::vector<Cells>& rows) {
  for (std::size_t row = std::min<std::size_t>(rows.size() - 1, 10); row > 0; --row) {
    if (word_heading(rows[row]) == absent || sounds_heading(rows[row]) == absent) continue;
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(row));
    return;
  }
}

bool is_transcription(std::string_view cell) { return cell.find_first_of("/[") == 0; }

/// Works out where a list has its words, their sounds and their frequencies.
class Columns {
 public:
  Columns(const std::vector<Cells>& rows, const std::string& name, const PronouncingFormat& format)
      : rows_{rows}, name_{name} {
    const Cells& top = rows.front();
    const std::size_t headed_word = word_heading(top);
    const std::size_t headed_sounds = sounds_heading(top);
    has_header = headed_sounds != absent;

    word = named(format.column);
    sounds = named(format.sounds_column);
    if (format.frequency_column != "none") frequency = named(format.frequency_column);
    has_header = format.header.value_or(has_header);
    if (has_header && word == absent) word = headed_word;
    if (has_header && sounds == absent) sounds = headed_sounds;
    for (std::size_t column = 0; sounds == absent && column < top.size(); ++column) {
      if (mostly(column, is_transcription)) sounds = column;
    }
    if (word == absent) word = sounds == 0 ? 1 : 0;
    if (sounds == absent) sounds = only_other_text();
    if (!format.frequency_column.empty()) return;
    if (has_header) frequency = find_heading(top, {"freq", "count"});
    if (!has_header && mostly(sounds + 1, is_number)) frequency = sounds + 1;
  }

  bool has_header = false;
  std::size_t word = absent;
  std::size_t sounds = absent;
  std::size_t frequency = absent;

 private:
  [[noreturn]] void fail(const std::string& fact) const {
    throw Error{ErrorCode::bad_list, name_ + ": " + fact};
  }

  template <class Test>
  [[nodiscard]] bool mostly(std::size_t column, Test test) const {
    const auto passes = [&](const Cells& row) { return column < row.size() && test(row[column]); };
    return 2 * std::ranges::count_if(rows_, passes) > std::ssize(rows_);
  }

  /// The column that an option names. A heading shows that there is a header.
  std::size_t named(const std::string& option) {
    if (option.empty()) return absent;
    std::size_t number = 0;
    const char* const end = option.data() + option.size();
    const Cells& top = rows_.front();
    if (std::from_chars(option.data(), end, number).ptr != end) {
      number = std::ranges::find(top, lowered(option), lowered) - top.begin() + 1;
      has_header = true;
    }
    if (number >= 1 && number <= top.size()) return number - 1;
    fail("there is no column " + quote(option) + ". Give a number from 1 to " +
         std::to_string(top.size()) + ", or a heading.");
  }

  [[nodiscard]] std::size_t only_other_text() const {
    const auto is_text = [](std::string_view cell) { return !cell.empty() && !is_number(cell); };
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < rows_[rows_.size() / 2].size(); ++column) {
      if (column != word && mostly(column, is_text)) found.push_back(column);
    }
    if (found.size() == 1) return found.front();
    if (found.empty()) {
      fail(
          "most lines have no pronunciation. Give --sounds lines such as \"cat K AE1 T\" or "
          "\"cat /kæt/\".");
    }
    fail("columns " + std::to_string(found[0] + 1) + " and " + std::to_string(found[1] + 1) +
         " could each be the sounds. Choose with --sounds-column.");
  }

  const std::vector<Cells>& rows_;
  const std::string& name_;
};

PronouncedEntry entry_of(const Cells& row, const Columns& columns) {
  const auto cell = [&](std::size_t at) { return at < row.size() ? row[at] : std::string_view{}; };
  std::string_view word = cell(columns.word);
  const std::size_t open = word.rfind('(');
  if (open != absent && word.ends_with(')') &&
      is_number(word.substr(open + 1, word.size() - open - 2))) {
    word = trimmed(word.substr(0, open));
  }
  const std::string_view all = cell(columns.sounds);
  const std::size_t end = std::min({all.find_first_of(",;"), all.find(" ~ "), all.find("/ /"),
                                    all.find("/ ["), all.find("] [")});
  return {word, trimmed(all.substr(0, end)), cell(columns.frequency), end != absent};
}

}  // namespace
}  // namespace pronouncing

PronouncingDictionary parse_pronouncing_dictionary(std::string_view text, const std::string& name,
                                                   const PronouncingFormat& format) {
  using namespace pronouncing;
  const Cells lines = content_lines(text);
  if (lines.empty() || is_json(trimmed(lines.front()))) {
    throw Error{
        ErrorCode::bad_list,
        name + " is empty, or is JSON. Give --sounds a word and its pronunciation on each line."};
  }
  const char delimiter = find_delimiter(lines);
  std::vector<Cells> rows;
  for (const std::string_view line : lines) {
    check_cancelled(rows.size());
    rows.push_back(split_cells(line, delimiter));
  }

  drop_title(rows);
  const Columns columns{rows, name, format};
  PronouncingDictionary dictionary;
  std::size_t spaced = 0;
  for (std::size_t row = columns.has_header ? 1 : 0; row < rows.size(); ++row) {
    check_cancelled(row);
    dictionary.entries.push_back(entry_of(rows[row], columns));
    spaced += dictionary.entries.back().sounds.find(' ') != absent ? 1 : 0;
  }
  // One entry cannot tell: "aɪ" is one phoneme among spaced ones, and two among others.
  if (2 * spaced >= dictionary.entries.size()) dictionary.notation = Notation::spaced;
  return dictionary;
}

}  // namespace ladder
