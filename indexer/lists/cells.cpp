#include "indexer/lists/cells.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

#include "common/text/lines.hpp"
#include "common/text/regex.hpp"
#include "common/words/spelling.hpp"

namespace ladder::lists {
namespace {

bool is_small(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_letter_byte(char byte) {
  return is_small(static_cast<char>(byte | 0x20)) || (byte & 0x80) != 0;
}

std::optional<double> parse(std::string_view text, char mark) {
  constexpr double largest = 1e200;  // So that no sum of them overflows.
  static const Regex with_point{
      R"(([-+]?(?:[1-9]\d{0,2}([, '_])(?:\d{2,3}\2)*\d{3}|\d*)(?:\.\d*)?(?:[eE][-+]?\d+)?) *%?)"};
  std::string plain{text};
  if (mark == ',')
    std::ranges::transform(plain, plain.begin(), [](char c) {
      return c == ',' ? '.' : c == '.' ? ',' : c;
    });
  plain.resize(with_point.whole(plain)[1].size());
  std::erase_if(plain, [](char byte) { return std::string_view{"+, '_"}.find(byte) != nowhere; });
  double value = 0;
  const auto error = std::from_chars(plain.data(), plain.data() + plain.size(), value).ec;
  return error == std::errc{} && std::abs(value) <= largest ? std::optional{value} : std::nullopt;
}

}  // namespace

bool is_wordy(std::string_view cell) {
  const auto fits = [](char byte) { return is_letter_byte(byte) || byte == '\'' || byte == '-'; };
  return std::ranges::all_of(cell, fits) && std::ranges::any_of(cell, is_letter_byte);
}

bool is_plain(std::string_view cell) {
  return std::ranges::all_of(cell, [](char byte) { return is_letter_byte(byte) || byte == '\''; });
}

bool is_in_capitals(std::string_view cell) {
  return std::ranges::none_of(cell, is_small) && has_capital(cell);
}

bool is_missing(std::string_view cell) {
  static constexpr std::array<std::string_view, 10> marks{"na",  "n/a", "nan", "null", "none",
                                                          "inf", "-",   "?",   "–",    "—"};
  if (cell.empty() || (cell.size() > 1 && cell.front() == '#' && !is_digit(cell[1]))) return true;
  return cell.size() <= 4 && std::ranges::count(marks, ascii_lower(cell)) > 0;
}

Number read_number(std::string_view cell) {
  constexpr std::size_t longest = 64;
  if (cell.empty() || cell.size() > longest) return {};
  if (cell.starts_with("\xEF\xBC")) {  // East Asian keyboards type digits and signs in full width.
    static const Regex wide{R"(\xEF\xBC[\s\S]?)"};
    std::string narrow{cell};
    wide.replace(narrow, [](const Match& match) {
      return std::string{static_cast<char>((match[0].back() ^ 0xA0) & 0x7F)};
    });
    return read_number(narrow);
  }
  if (is_letter_byte(cell.front())) return {};
  if (!std::ranges::all_of(cell, is_digit)) return {parse(cell, '.'), parse(cell, ',')};
  double count = 0;
  std::from_chars(cell.begin(), cell.end(), count);
  return {count, count};
}

std::string_view unbracketed_number(std::string_view cell) {
  if (!has_at(cell, 0, "([") || !cell.ends_with(cell.front() == '(' ? ')' : ']')) return cell;
  const std::string_view inside = cell.substr(1, cell.size() - 2);
  return read_number(inside) ? inside : cell;
}

}  // namespace ladder::lists
