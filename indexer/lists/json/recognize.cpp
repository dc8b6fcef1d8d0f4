#include <algorithm>
#include <cstdint>

#include "indexer/lists/json/json.hpp"
#include "indexer/lists/text/census.hpp"

namespace ladder::lists {
namespace {

bool is_name_byte(char byte) {
  return is_digit(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || byte == '_' ||
         byte == '.' || byte == ' ' || static_cast<std::uint8_t>(byte) >= 0x80;
}

bool is_declaration_byte(char byte) {
  return is_name_byte(byte) || std::string_view{":[]<>$@,*&\t"}.find(byte) != nowhere;
}

/// Whether `text` begins with a collection, and not with a remark in brackets.
bool opens_collection(std::string_view text) {
  if (text.starts_with("%w") || text.starts_with("%W") || text.starts_with("%i")) {
    return has_at(text, 2, "[({<|!/");
  }
  if (!has_at(text, 0, "[({")) return false;
  const std::string_view inside =
      text.substr(std::min(text.find_first_not_of(" \t", 1), text.size()));
  for (const std::string_view start :
       {"\n", "\"", "'", "`", "“", "‘", "[", "{", "(\"", "('", "]", "}", "u'", "//", "/*", "# "}) {
    if (inside.starts_with(start)) return true;
  }
  if (text.front() == '(') return false;
  if (inside.empty() || inside.starts_with(':')) return true;
  const std::size_t mark = inside.find_first_of(",:]}\n");
  return mark != nowhere && (inside[mark] == ',' || (inside[mark] == ':' && text.front() == '{'));
}

/// Whether `text` is a collection, perhaps inside a call such as "new Set(".
bool evaluates_to_collection(std::string_view text) {
  if (text.starts_with('\n')) text.remove_prefix(1);
  const std::string_view value{std::find_if_not(text.begin(), text.end(), is_name_byte),
                               text.end()};
  const bool split_string = has_at(value, 0, "\"'`") && value.find(".split") != nowhere;
  return split_string || opens_collection(value);
}

/// Whether `line`, with which `text` begins, assigns or exports a collection.
bool assigns_collection(std::string_view line, std::string_view text) {
  constexpr std::size_t most_assignments = 4;
  if (line.starts_with("export default")) return evaluates_to_collection(text);
  std::size_t equals =
      std::find_if_not(line.begin(), line.end(), is_declaration_byte) - line.begin();
  if (equals == 0 || !has_at(line, equals, "=")) return false;
  for (std::size_t tried = 0; tried < most_assignments && equals != nowhere; ++tried) {
    if (evaluates_to_collection(text.substr(equals + 1))) return true;
    equals = line.find('=', equals + 1);
  }
  return false;
}

}  // namespace

bool starts_with_call(std::string_view text) {
  const char* const end = text.end();
  const std::string_view line = take_content_line(text);
  const std::size_t open = std::find_if_not(line.begin(), line.end(), is_name_byte) - line.begin();
  if (open == 0 || !has_at(line, open, "(") || line[open - 1] == ' ') return false;
  const std::string_view argument{line.begin() + open + 1, end};
  const std::size_t start = argument.find_first_not_of(" \t\n");
  return start != nowhere && opens_collection(argument.substr(start));
}

bool looks_like_json(std::string_view text) {
  if (starts_with_call(text)) return true;
  constexpr std::size_t most_lines = 40;
  bool in_comment = false;
  bool first = true;
  for (std::size_t lines = 0; lines < most_lines && !text.empty(); ++lines) {
    const char* const end = text.end();
    const std::string_view line = take_content_line(text);
    if (line.empty()) break;
    if (in_comment || line.starts_with("/*")) {
      in_comment = line.find("*/") == nowhere;
      continue;
    }
    const std::string_view from_line{line.begin(), end};
    if ((first && opens_collection(from_line)) || assigns_collection(line, from_line)) return true;
    first = false;
  }
  return false;
}

}  // namespace ladder::lists
