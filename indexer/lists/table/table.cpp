// Makes a Table from text, and finds its header and its column of words.

#include "indexer/lists/table/table.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <random>
#include <set>
#include <span>
#include <utility>

#include <ladder/table_reader.hpp>

#include "common/os/cancel.hpp"
#include "common/text/decode.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"

namespace ladder::lists {
namespace {

/// Joins the first run of non-numeric tokens into one cell, stopping once `width` cells remain.
Lines with_phrase_joined(Lines cells, std::size_t width) {
  const auto first = std::ranges::adjacent_find(
      cells, [](auto one, auto next) { return !read_number(one) && !read_number(next); });
  if (first == cells.end() || cells.size() <= width) return cells;
  const auto spare = std::min<std::ptrdiff_t>(cells.size() - width + 1, cells.end() - first);
  const auto last = std::find_if(first, first + spare, read_number);
  *first = {first->begin(), last[-1].end()};
  cells.erase(first + 1, last);
  return cells;
}

/// Makes \w and \W treat combining marks as letters, which PCRE2 does only from 10.43.
std::string with_marks(std::string_view pattern) {
  static const Regex parts{R"(\\.|\[:\w+:\]|\[\^?\]?|\])"};
  return parts.replace(pattern, [in_class = false](const Match& match) mutable {
    const std::string part{match[0]};
    if (part[0] != '\\' && !part.starts_with("[:")) in_class = part != "]";
    if (part == R"(\w)") return std::string{in_class ? R"(\pM\w)" : R"([\w\pM])"};
    return part == R"(\W)" && !in_class ? R"([^\w\pM])" : part;
  });
}

std::vector<Column> sample_columns(const Table& table, std::span<const std::uint32_t> rows) {
  static const Regex part_of_speech{
      "(?i)^(?:[nvajr]|adj(?:ective)?|adv(?:erb)?|prep(?:osition)?|pron(?:oun)?|conj(?:unction)?|"
      "det(?:erminer)?|art(?:icle)?|num|interj(?:ection)?|nns?|vb|jj|rb|noun|verb)$"};
  std::vector<Column> columns;
  const std::size_t stride = 1 + rows.size() / 1000;
  std::minstd_rand random;  // A fixed stride could match a period in the rows. Seed is fixed.
  for (const std::size_t row : rows) {
    const bool is_sampled = random() % stride == 0;
    while (columns.size() < table.width(row)) columns.push_back({columns.size()});
    for (std::size_t index = 0; index < table.width(row); ++index) {
      const std::string_view cell = table.cell(row, index);
      Lines& cells = columns[index].cells;
      if (!cell.empty() && (is_sampled || cells.empty())) cells.push_back(cell);
    }
  }
  for (Column& column : columns) {
    const Lines& cells = column.cells;
    const double numbers = share(cells, read_number);
    const double missing = share(cells, is_missing);
    column.is_numeric = numbers > 0 && 2 * numbers + missing >= 1 && 4 * numbers >= missing;
    const std::size_t values = std::set(cells.begin(), cells.end()).size();
    column.has_labels = !column.is_numeric && values > 0 &&
                        ((values <= 32 && 3 * values <= 2 * cells.size()) ||
                         10 * values <= cells.size() || share(cells, part_of_speech) == 1);
  }
  return columns;
}

/// 2 if `row` names the words and something else, 1 if it only differs from the columns below, and
/// 0 if it is like their rows.
int header_score(const Lines& row, const std::vector<Column>& below, char delimiter) {
  Columns filled;
  const Column none;
  std::size_t known = 0, as_long = 0;
  bool differs = false, repeats = false;
  for (std::size_t index = 0; index < row.size(); ++index) {
    const std::string_view cell = row[index];
    if (cell.empty()) continue;
    const Column& column = *filled.emplace_back(index < below.size() ? &below[index] : &none);
    const Heading heading = classify_heading(cell);
    if (column.is_numeric && read_number(cell)) return 0;
    known += int{heading != Heading::unknown};
    as_long += int{count_characters(cell) == common_length(column.cells)};
    repeats |= column.has_labels && std::ranges::count(column.cells, cell) > 0;
    const bool is_name = heading != Heading::unknown || !has_any(cell, "0123456789");
    differs |= column.is_numeric && is_name && !is_missing(cell);
    differs |= heading == Heading::attribute && !column.has_words() && !column.cells.empty();
  }
  const Columns texts = where(filled, &Column::has_words);
  // With spaces as the delimiter, "word line" may be two entries and not a header.
  differs |= known > 1 && known == filled.size() && (delimiter != ' ' || texts.size() < known);
  if (differs && known > 1 && std::ranges::any_of(row, names_words, classify_heading)) return 2;
  // R and pandas leave a blank above their row numbers.
  differs |= row[0].empty() && !below.empty() && below[0].is_numeric;
  const auto is_unlike = [&row](const Column& c) {
    return has_capital(row[c.index]) ? share(c.cells, has_capital) == 0
                                     : !is_wordlike(row[c.index]);
  };
  if (delimiter == ' ' || below.empty()) return int{differs && !repeats};
  differs |= texts.size() + known > 1 && !texts.empty() && where(texts, is_unlike) == texts;
  differs |= std::ranges::count(row, Heading::word, classify_heading) > 0 &&
             (texts.size() < 2 || (as_long < texts.size() && 2 * known >= filled.size()));
  return int{differs && !repeats};
}

/// The first row near the top that an option names or that is clearly a header. Otherwise the first
/// row that is not a title, if it differs from those below.
std::optional<std::size_t> find_header(const TableData& data) {
  const ListFormat& format = data.source.format;
  if (data.rows.empty() || format.header == false) return std::nullopt;
  const std::size_t early = std::min<std::size_t>(data.rows.size(), 12);
  const auto lower = std::span{data.rows}.subspan(std::min((data.rows.size() + 1) / 2, early));
  const std::vector<Column> below =
      sample_columns(data.table, lower.first(std::min<std::size_t>(lower.size(), 100)));
  const auto is_named = [&format](std::string_view cell) {
    return names_heading(format.column, cell) || names_heading(format.sounds_column, cell) ||
           (format.frequency_column != "none" && names_heading(format.frequency_column, cell));
  };
  std::optional<std::size_t> found;
  bool above_data = true;
  for (std::size_t i = 0; i < early; ++i) {
    const Lines row = data.table.row(i);
    const int score = header_score(row, below, data.table.delimiter);
    if (score == 2 || ((above_data || score > 0) && std::ranges::any_of(row, is_named))) return i;
    if (above_data && score > 0 && (!found || row.size() > 1)) found = i;
    above_data = above_data && std::ssize(row) - std::ranges::count(row, "") < 2 &&
                 (found != i || !row[0].empty());
  }
  return format.header ? found.value_or(0) : found;
}

/// Keeps the columns that pass, unless none does.
void prefer(Columns& columns, const std::function<bool(const Column&)>& test) {
  if (Columns passing = where(columns, test); !passing.empty()) columns = std::move(passing);
}

/// Whether a table of words is one list: wrapped, or with a column for each length.
bool is_one_list(const TableData& data, const Columns& columns) {
  const auto names_length = [](const Column& c) {
    return c.name.find(std::to_string(common_length(c.cells))) != nowhere;
  };
  if (!columns[0]->name.empty()) return where(columns, names_length) == columns;
  Lines cells;
  std::set<std::size_t> widths;
  for (std::size_t i = 0; i < data.rows.size() && i < 200; ++i) {
    const Lines more = data.table.row(data.rows[i]);
    cells.insert(cells.end(), more.begin(), more.end());
    widths.insert(more.size());
  }
  if (data.rows.size() < 2 || std::ranges::is_sorted(cells) || common_length(cells) > 0)
    return true;
  if (columns.size() == 2) return data.rows.size() == 2 && columns[1]->cells.size() == 1;
  return widths.size() > 1 || (data.table.delimiter != '\t' && !data.source.is_spreadsheet());
}

}  // namespace

void Table::add(Lines cells, const Source& source) {
  check_cancelled(size());
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  if (cells.empty()) return;
  if (cells.size() > TableReader::max_cells || cells_.size() + text_.size() > 2 * max_list_bytes)
    source.fail("it has too many cells; a row may have 1,024", "Drop columns", ErrorCode::limit);
  for (const std::string_view cell : cells)
    cells_.push_back(static_cast<std::uint32_t>(text_.append(cell).size()));
  rows_.push_back(static_cast<std::uint32_t>(cells_.size() - 1));
}

Lines Table::row(std::size_t row) const {
  Lines cells(width(row));
  for (std::size_t column = 0; column < cells.size(); ++column) cells[column] = cell(row, column);
  return cells;
}

Table split_table(std::string text, char delimiter, const Source& source) {
  static constexpr std::array names{"tabs",   "commas",       "semicolons", "bars",
                                    "colons", "equals signs", "spaces"};
  const std::string name = names[std::min(delimiters.find(delimiter), delimiters.size())];
  Table table{"columns separated by " + name, delimiter != 0 ? delimiter : ' '};
  std::vector<std::size_t> widths;  // Of the lines with numbers between spaces.
  const Lines lines = delimiter == 0 ? sample_lines(text) : Lines{};
  for (const std::string_view line : lines) {
    if (shape_of(line, source.alphabet) == numbered) widths.push_back(split_tokens(line).size());
  }
  std::ranges::sort(widths);
  const std::size_t width =
      4 * widths.size() > lines.size() ? widths[(widths.size() - 1) / 2] : nowhere;
  TableReader reader{std::move(text), source.report.name, table.delimiter};
  while (const TableRow* const row = reader.next()) {
    Lines cells{row->cells.begin(), row->cells.end()};
    if (!row->text.ends_with('"')) cells.back() = without_comment(cells.back());
    if (cells.size() > width)
      cells = with_phrase_joined(split_tokens(without_comment(row->text)), width);
    table.add(std::move(cells), source);
  }
  return table;
}

void read_table(const Table& table, Source& source) {
  const TableData data{table, source};
  const Columns words = data.choose_words(data.all());
  if (source.is_retry && !words[0]->name.empty() &&
      where(data.all(), &Column::has_words).size() > 1)
    source.fail("several columns have words", "Change --column");
  // In a secondary list, a column of flags may mean that only some of the rows apply.
  static const Regex flag{R"((?i)\A(?:[01xyn]|yes|no|true|false)\z)"};
  const bool selects = !source.is_main && source.report.role != Role::frequencies;
  for (const Column& other : data.columns) {
    if (!selects || &other == words[0] || share(other.cells, flag) < 1) continue;
    if (std::ranges::count(other.cells, other.cells[0]) < std::ssize(words[0]->cells))
      source.fail(name_columns({&other}) + " marks only some words", "Keep only those rows");
  }
  const auto frequencies = data.frequencies(words);
  for (auto frequency = frequencies.begin(); const std::size_t row : data.rows) {
    if (words.size() == 1 && table.cell(row, words[0]->index).empty())
      source.skip(SkipReason::no_word, table.row(row).back());
    for (std::size_t i = 0; i < words.size() && words[i]->index < table.width(row); ++i)
      source.add(table.cell(row, words[i]->index), *frequency);
    ++frequency;
  }
}

void read_pattern(std::string_view text, Source& source) {
  const Regex pattern{"(*UTF)(*UCP)(*LIMIT_HEAP=262144)" + with_marks(source.format.pattern)};
  if (first_bad_byte(text) != nowhere)
    source.fail("--pattern could split words at its bad bytes", "Remove them first");
  Table table{""};
  table.headings.emplace();
  source.format.column = std::string{"1"};
  const bool counts = std::exchange(source.format.frequency_column, "none") != "none";
  pattern.for_each(text, [&](const Match& match) {
    table.add({trim(match[match.has(1) ? 1 : 0]), trim(match[2])}, source);
    if (counts && !trim(match[2]).empty()) source.format.frequency_column = std::string{"2"};
  });
  read_table(table, source);
  source.report.layout = "--pattern matched " + counted(table.size(), "time") + " in " +
                         counted(std::ranges::count(text, '\n'), "line");
}

std::string name_columns(const Columns& columns) {
  std::vector<std::string> names;
  for (const auto* c : columns)
    names.push_back(c->name.empty() ? "column " + c->number() : quote(c->name));
  return listed(names);
}

TableData::TableData(const Table& whole, Source& list)
    : table{whole}, source{list}, rows(whole.size()) {
  list.is_table = true;
  std::iota(rows.begin(), rows.end(), 0);
  Lines headings;
  if (table.headings) {
    headings.assign(table.headings->begin(), table.headings->end());
  } else if (const auto header = find_header(*this)) {
    for (std::size_t i = 0; i <= *header; ++i) {
      const std::string text = joined(headings = table.row(i), ", ");
      source.note("Took " + quote(text) + (i < *header ? " for a title." : " for a header."));
    }
    // Concatenated files repeat the header.
    std::erase_if(rows, [&](std::size_t row) {
      return row <= *header || (headings.size() > 1 && table.cell(row, 0) == headings[0] &&
                                table.row(row) == headings);
    });
  }
  static const Regex totals{"^(?:(?:Grand )?Totals?|TOTAL|Summe):?$"};
  const Lines last = rows.size() > 2 ? table.row(rows.back()) : Lines{};
  if (share(last, totals) > 0 && share(last, read_number) > 0) {
    rows.pop_back();
    source.note("Left out a row of totals.");
  }
  columns = sample_columns(table, rows);
  while (columns.empty() || columns.size() < headings.size()) columns.push_back({columns.size()});
  for (std::size_t index = 0; index < headings.size(); ++index) {
    columns[index].name = headings[index];
    columns[index].heading = classify_heading(headings[index]);
  }
}

const Column* TableData::find(std::string ListFormat::*option) const {
  const std::string& value = source.format.*option;
  for (const Column& column : columns) {
    if (names_heading(value, column.name) || value == column.number()) return &column;
  }
  source.lacks(option, name_columns(all()));
}

Columns TableData::choose_words(const Columns& among) const {
  const bool any = source.alphabet == Alphabet::any;
  const std::string& value = source.format.column;
  if (!value.empty() && value != "all") return {find(&ListFormat::column)};
  Columns filled = where(among, [](auto& c) { return !c.cells.empty(); });
  Columns found = filled.empty() ? Columns{among[0]} : filled;
  if (!any || value.empty()) prefer(found, [](auto& c) { return !c.is_numeric; });
  if (value == "all" || filled.empty()) return found;
  if (has_any(":=", {&table.delimiter, 1}) && columns[0].has_labels)
    source.ambiguous("each line is a named field", "--column, or --pattern '(?i)word: *(.+)'");
  Columns named = where(among, [&](auto& c) {
    return c.heading == Heading::word && (!c.cells.empty() || table.delimiter != ' ') &&
           (any || !c.is_numeric);
  });
  if (named.size() == 1) return named;

  // The first column of a vocabulary may be full of phrases. Other such columns hold definitions.
  static const Regex glossed_word{R"(\A[^\s\d]+ +[-=:(\xE2])"};
  const Column* const first = found[0];
  const auto is_entry = [any](auto cell) { return any ? !has_any(cell, " ") : is_wordlike(cell); };
  found = where(found, [&](auto& c) {
    return (&c == first && share(c.cells, glossed_word) > 0.5) ||
           share(c.cells, is_entry) >= (&c == first || names_words(c.heading) ? 0.1 : 0.5);
  });
  if (found.empty()) return {first};
  const Columns texts = found;
  static const Regex of_the_ipa{"ˈ|ˌ|ː|ɪ|ʊ|ʃ|ʒ|ɹ|ɑ|ʌ|ɜ|ɐ|ʁ|ɾ|ɡ"};
  prefer(found, [](auto& c) { return names_words(c.heading); });
  prefer(found, [](auto& c) { return c.heading <= Heading::language; });
  prefer(found, [](auto& c) { return !c.has_labels; });
  prefer(found, [](auto& c) { return share(c.cells, of_the_ipa) < 0.25; });
  const bool are_alike = found == texts;
  std::size_t fullest = 0;
  for (const Column* column : found) fullest = std::max(fullest, column->cells.size());
  // A sparse column is ignored, unless it has the first row's only word.
  const auto is_alone = [&](auto& c) { return c.index == 0 && table.width(rows[0]) == 1; };
  prefer(found, [&](auto& c) { return 10 * c.cells.size() >= fullest || is_alone(c); });

  const Column& best = *found[0];
  if (best.has_labels && !names_words(best.heading) && !source.job.verbatim &&
      (best.heading == Heading::attribute || rows.size() >= 8))
    source.ambiguous(name_columns({&best}) + " holds labels, and no other column holds words",
                     "--column or --pattern");
  if (found.size() == 1) return found;
  // The longest lines of a ragged list may end in anything.
  const auto is_full = [=](auto& c) { return 2 * c.cells.size() >= std::max<size_t>(fullest, 4); };
  if (are_alike && where(filled, is_full) == where(texts, is_full) && is_one_list(*this, texts))
    return filled;
  const std::string or_skip = table.delimiter == ' ' ? ". --layout lines skips phrases" : "";
  source.ambiguous(name_columns(found) + " could each be the words",
                   "--column, or read them all with --column all" + or_skip);
}

}  // namespace ladder::lists
