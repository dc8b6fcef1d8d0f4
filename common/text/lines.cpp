#include "common/text/lines.hpp"

#include <array>
#include <utility>

#include "common/text/regex.hpp"

namespace ladder {

void tidy(std::string& text) {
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
  unusual.replace(text, [](const Match& match) { return match.has(1) ? " " : ""; });
}

bool is_rule(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of("-=_*~+|: \t") == std::string_view::npos;
}

bool is_comment(std::string_view line) {
  if (line.empty() || line.front() >= 'A')
    return has_at(line, 0, "_`|~") && (is_rule(line) || line.starts_with("```"));
  // But a table's first heading may be "#", and its first cell "#home" or "#N/A".
  static const Regex start{R"(#(?![,;\t]|\S+[,;\t]\S|N/A)|//|-- |;;; |; [^;]*$|[%!] \D)"};
  return is_rule(line) || (has_at(line, 0, "#/-;%!") && start.at(line));
}

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (!is_blank(line[at - 1])) continue;
    if (line[at] == '#' || line.substr(at, 2) == "//") return trim(line.substr(0, at));
  }
  return line;
}

std::string_view unquoted(std::string_view text) {
  if (!has_at(text, 0, "\"'\xE2")) return text;
  using Pair = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Pair, 4> quotes{{{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
  for (const auto& [open, close] : quotes) {
    const std::size_t marks = open.size() + close.size();
    if (text.size() >= marks && text.starts_with(open) && text.ends_with(close))
      return trim(text.substr(open.size(), text.size() - marks));
  }
  return text;
}

std::string ascii_lower(std::string_view text) {
  std::string lower{text};
  for (char& byte : lower) {
    if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
  }
  return lower;
}

}  // namespace ladder
