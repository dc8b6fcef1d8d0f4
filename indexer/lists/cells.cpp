#include "indexer/lists/cells.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>

#include "common/text/lines.hpp"
#include "common/words/spelling.hpp"

namespace ladder::lists {
namespace {

constexpr std::size_t longest_number = 64;
constexpr double largest_number = 1e200;  // So that no sum of them overflows.

bool is_small(char byte) { return byte >= 'a' && byte <= 'z'; }

bool is_letter_byte(char byte) {
  return is_small(static_cast<char>(byte | 0x20)) || static_cast<std::uint8_t>(byte) >= 0x80;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits{text.begin(), std::find_if_not(text.begin(), text.end(), is_digit)};
  text.remove_prefix(digits.size());
  return digits;
}

/// Moves the whole part of a number from `text` to `plain`. False if its digits are badly grouped.
bool take_whole_part(std::string_view& text, char mark, std::string& plain) {
  const std::string_view first = take_digits(text);
  plain += first;
  const std::string_view separators = mark == ',' ? ". '_" : ", '_";
  if (text.empty() || separators.find(text.front()) == std::string_view::npos) return true;
  if (first.empty() || first.size() > 3 || first.front() == '0') return false;
  const char separator = text.front();
  std::string_view group;
  while (text.starts_with(separator)) {
    text.remove_prefix(1);
    group = take_digits(text);
    if (group.size() != 2 && group.size() != 3) return false;  // India groups by twos.
    plain += group;
  }
  return group.size() == 3;
}

std::optional<double> parse(std::string_view text, char mark) {
  std::string plain;
  if (text.starts_with('-')) plain += '-';
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (!take_whole_part(text, mark, plain)) return std::nullopt;
  if (text.starts_with(mark)) {
    text.remove_prefix(1);
    plain += '.';
    plain += take_digits(text);
  }
  if (!text.empty() && text.front() != 'e' && text.front() != 'E') return std::nullopt;
  plain += text;
  double value = 0;
  const auto [stop, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
  if (error != std::errc{} || stop != plain.data() + plain.size()) return std::nullopt;
  return std::abs(value) <= largest_number ? std::optional{value} : std::nullopt;
}

/// East Asian keyboards type digits, points and signs in full width.
constexpr std::string_view full_width = "\xEF\xBC";

std::string narrowed(std::string_view text) {
  std::string narrow;
  while (!text.empty()) {
    const bool wide = text.size() >= 3 && text.starts_with(full_width);
    narrow += wide ? static_cast<char>(text[2] ^ 0xA0) : text.front();
    text.remove_prefix(wide ? 3 : 1);
  }
  return narrow;
}

Number parse_both_ways(std::string_view text) {
  if (text.ends_with('%')) text = trim(text.substr(0, text.size() - 1));
  return {parse(text, '.'), parse(text, ',')};
}

}  // namespace

bool is_wordy(std::string_view cell) {
  const auto fits = [](char byte) { return is_letter_byte(byte) || byte == '\'' || byte == '-'; };
  return std::all_of(cell.begin(), cell.end(), fits) &&
         std::any_of(cell.begin(), cell.end(), is_letter_byte);
}

bool is_in_capitals(std::string_view cell) {
  return std::none_of(cell.begin(), cell.end(), is_small) && has_capital(cell);
}

bool is_missing(std::string_view cell) {
  static constexpr std::array<std::string_view, 10> marks{"na",  "n/a", "nan", "null", "none",
                                                          "inf", "-",   "?",   "–",    "—"};
  if (cell.empty() || (cell.size() > 1 && cell.front() == '#' && !is_digit(cell[1]))) return true;
  return cell.size() <= 4 && std::count(marks.begin(), marks.end(), ascii_lower(cell)) > 0;
}

Number read_number(std::string_view cell) {
  if (cell.empty() || cell.size() > longest_number) return {};
  if (cell.starts_with(full_width)) return parse_both_ways(narrowed(cell));
  if (is_letter_byte(cell.front())) return {};
  std::uint64_t count = 0;
  const auto [stop, error] = std::from_chars(cell.begin(), cell.end(), count);
  if (error != std::errc{} || stop != cell.end()) return parse_both_ways(cell);
  return {static_cast<double>(count), static_cast<double>(count)};
}

std::string_view unbracketed_number(std::string_view cell) {
  if (!has_at(cell, 0, "([") || !cell.ends_with(cell.front() == '(' ? ')' : ']')) return cell;
  const std::string_view inside = cell.substr(1, cell.size() - 2);
  return read_number(inside) ? inside : cell;
}

}  // namespace ladder::lists
