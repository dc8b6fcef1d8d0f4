#include "query/batch/pair_line.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/words/letters.hpp"
#include "common/words/spelling.hpp"

namespace ladder {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// A byte-order mark is left in the middle of a batch when files are joined.
bool is_blank(char32_t code_point) { return is_white_space(code_point) || code_point == 0xFEFF; }

bool is_separator(char32_t code_point) {
  return code_point == ',' || code_point == ';' || is_blank(code_point);
}

/// Removes from `text`, and returns, the code points at its start for which `test` is `wanted`.
std::string_view take_while(std::string_view& text, bool (*test)(char32_t), bool wanted) {
  std::size_t end = 0;
  while (end < text.size()) {
    const CodePoint next = first_code_point(text.substr(end));
    if (test(next.value) != wanted) break;
    end += next.bytes;
  }
  return std::exchange(text, text.substr(end)).substr(0, end);
}

std::string_view trimmed(std::string_view text) {
  const auto is_visible = [](char byte) { return byte > ' ' && byte < 0x7F; };
  if (text.empty() || (is_visible(text.front()) && is_visible(text.back()))) return text;
  take_while(text, is_blank, true);
  std::size_t end = 0;
  for (std::string_view rest = text; !rest.empty(); take_while(rest, is_blank, true)) {
    take_while(rest, is_blank, false);
    end = text.size() - rest.size();
  }
  return text.substr(0, end);
}

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> quotes{
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};

std::string_view take_tabbed_field(std::string_view& line, Alphabet alphabet) {
  std::string_view field = line.substr(0, line.find('\t'));
  line.remove_prefix(std::min(field.size() + 1, line.size()));
  field = trimmed(field);
  if (alphabet != Alphabet::letters) return field;
  for (const auto& [open, close] : quotes) {
    const std::size_t marks = open.size() + close.size();
    if (field.size() >= marks && field.starts_with(open) && field.ends_with(close)) {
      return trimmed(field.substr(open.size(), field.size() - marks));
    }
  }
  return field;
}

/// A quote counts only if the field ends with its match, so that 'tis keeps its apostrophe.
std::string_view take_loose_field(std::string_view& line) {
  take_while(line, is_separator, true);
  for (const auto& [open, close] : quotes) {
    if (!line.starts_with(open)) continue;
    const std::size_t end = line.find(close, open.size());
    if (end == npos) continue;
    const std::string_view rest = line.substr(end + close.size());
    if (!rest.empty() && !is_separator(first_code_point(rest).value)) continue;
    return trimmed(std::exchange(line, rest).substr(open.size(), end - open.size()));
  }
  return take_while(line, is_separator, false);
}

PairLine bad(std::string_view problem) { return {PairLine::Kind::bad, {}, problem}; }

}  // namespace

PairLine split_pair_line(std::string_view line, Alphabet alphabet) {
  if (line.size() > max_line_bytes)
    return bad("the line is longer than 16,384 bytes. Put one pair on each line.");
  const bool tabbed = line.find('\t') != npos;
  if (!tabbed && trimmed(line).starts_with('#')) return {};

  std::array<std::string_view, 2> words;
  std::size_t count = 0;
  while (!line.empty()) {
    const std::string_view field =
        tabbed ? take_tabbed_field(line, alphabet) : take_loose_field(line);
    if (field.empty()) continue;
    if (count == words.size())
      return bad("the line has more than two words. Give a start and an end, or use --columns.");
    words[count++] = field;
  }
  if (count == 0) return {};
  if (count == 1) return bad("the line has only one word. Give a start and an end.");
  return {PairLine::Kind::pair, {words[0], words[1]}};
}

PairLine split_attempt_line(std::string_view line, Alphabet alphabet) {
  if (line.size() > max_attempt_bytes) return bad("the line is longer than 1 MiB. Shorten it.");
  WordPair task;
  if (!take_plain_pair(line, task, '\t')) {
    if (line == extra_cells_line)
      return bad("the line has more cells than the header. Put its answer in quotes.");
    if (line.find('\t') == npos) {
      if (trimmed(line).empty() || trimmed(line).starts_with('#')) return {};
      return bad(
          "the line has no tab. Give a start, a goal and an answer, separated by tabs; or for CSV, "
          "add --header or --columns.");
    }
    task = {take_tabbed_field(line, alphabet), take_tabbed_field(line, alphabet)};
  }
  std::string_view answer = trimmed(line);
  if (task.from.empty() && task.to.empty() && answer.empty()) return {};
  if (task.from.empty() || task.to.empty()) return bad("the line lacks its start or its goal.");
  // A tab may separate an answer's words. After several words or a number, it begins a column.
  const std::size_t tab = answer.find('\t');
  const std::string_view cell = tab == npos ? "" : trimmed(answer.substr(0, tab));
  const char* const non_letters = alphabet == Alphabet::letters ? " ,;>0123456789" : " ,;>";
  if (cell.find_first_of(non_letters) != npos || cell.find("→") != npos) {
    return bad(
        "the line has more than three columns. Choose them with --columns, or remove the tabs from "
        "its answer.");
  }
  if (alphabet == Alphabet::letters && answer.size() >= 2 && answer.starts_with('"') &&
      answer.ends_with('"')) {
    answer = answer.substr(1, answer.size() - 2);
  }
  return {.kind = PairLine::Kind::pair, .pair = task, .answer = answer};
}

}  // namespace ladder
