#pragma once

// Lines, tokens and comments. The other functions expect text that clean_text() has processed.

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace ladder {

/// The result of a text search that finds nothing.
inline constexpr std::size_t nowhere = std::string_view::npos;

/// Converts line ends to "\n" and unusual spaces to " ". Removes invisible characters, and the
/// no-break spaces that group a number's digits. The structure of CSV and JSON is unchanged.
void clean_text(std::string& text);

inline bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }
inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

/// Whether `text` has one of `bytes` at `position`.
inline bool has_at(std::string_view text, std::size_t position, std::string_view bytes) {
  return position < text.size() && bytes.find(text[position]) != std::string_view::npos;
}

/// Whether `text` has any of `bytes`. On a long text it is much faster than find_first_of.
inline bool has_any(std::string_view text, std::string_view bytes) {
  return std::ranges::any_of(bytes, [text](char byte) { return text.find(byte) != nowhere; });
}

inline std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

/// Removes the first line and its end from `text`, and returns the line.
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// Removes the first run of bytes other than `separators`, and returns it. Empty at the end.
inline std::string_view take_token(std::string_view& text, std::string_view separators = " \t") {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view token = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(token.size());
  return token;
}

/// Whether a trimmed line is a comment, a code fence or a horizontal rule.
bool is_comment(std::string_view line);

/// Whether a trimmed line is a horizontal rule such as "-----".
bool is_rule(std::string_view line);

/// A trimmed line without the comment that follows white space in it.
std::string_view without_comment(std::string_view line);

/// `text` without the straight or curly quotes around it.
std::string_view unquoted(std::string_view text);

std::string ascii_lower(std::string_view text);

}  // namespace ladder
