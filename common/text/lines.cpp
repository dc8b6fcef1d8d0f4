#include "common/text/lines.hpp"

#include "common/text/regex.hpp"

namespace ladder {

void clean_text(std::string& text) {
  for (std::size_t at = text.find('\r'); at != nowhere; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  if (text.find('\r') != nowhere) std::erase(text, '\r');
  if (!has_any(text, {"\0\x1A\xC2\xE2\xE3\xEF", 6})) return;
  static const Regex unusual{R"((?x)
      (?<=\d) (?: \xC2\xA0 | \xE2\x80[\x89\xAF] ) (?=\d{3}(?!\d))     # between groups of digits
    | \xC2\xAD | \xE2\x80[\x8B\x8E\x8F] | \xEF\xBB\xBF                # invisible
    | ( [\0\x1A] | \xC2\xA0 | \xE2\x80[\x80-\x8A\xAF] | \xE2\x81\x9F | \xE3\x80\x80 )  # spaces
  )"};
  text = unusual.replace(text, [](const Match& match) { return match.has(1) ? " " : ""; });
}

bool is_rule(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of("-=_*~+|: \t") == std::string_view::npos;
}

bool is_comment(std::string_view line) {
  if (line.empty() || line.front() >= 'A')
    return has_at(line, 0, "_`|~") && (is_rule(line) || line.starts_with("```"));
  // Not comments: a table's first heading may be "#", and its first cell "#home" or "#N/A".
  static const Regex start{R"(#(?![,;\t]|\S+[,;\t]\S|N/A)|//|-- |;;; |; [^;]*$|[%!] \D)"};
  return is_rule(line) || (has_at(line, 0, "#/-;%!") && start.at(line));
}

std::string_view without_comment(std::string_view line) {
  static const Regex start{R"([ \t](?:#|//))"};
  const Match comment = has_any(line, "#/") ? start.find(line) : Match{};
  return comment ? trim({line.begin(), comment[0].begin()}) : line;
}

std::string_view unquoted(std::string_view text) {
  if (!has_at(text, 0, "\"'\xE2")) return text;
  static const Regex quoted{R"re((?s)(?|"(.*)"|'(.*)'|“(.*)”|‘(.*)’))re"};
  const Match inside = quoted.whole(text);
  return inside ? trim(inside[1]) : text;
}

std::string ascii_lower(std::string_view text) {
  std::string lower{text};
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

}  // namespace ladder
