#include "query/export/escape.hpp"

#include "common/words/letters.hpp"

namespace ladder {
namespace {

bool is_text(const CodePoint& point) {
  return point.valid && point.value >= U' ' && point.value != 0xFFFE && point.value != 0xFFFF;
}

/// `escape_of` gives what to write for a character, or nothing to write it as it is.
std::string escaped(std::string_view text, std::string_view (*escape_of)(char)) {
  std::string out;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    const std::string_view escape = is_text(point) ? escape_of(text.front()) : "\uFFFD";
    out += escape.empty() ? text.substr(0, point.bytes) : escape;
    text.remove_prefix(point.bytes);
  }
  return out;
}

std::string_view xml_escape(char character) {
  if (character == '&') return "&amp;";
  if (character == '<') return "&lt;";
  if (character == '>') return "&gt;";
  if (character == '"') return "&quot;";
  if (character == '\'') return "&#39;";
  if (character == ']') return "&#93;";  // Graphviz refuses a table's cell that holds only this.
  return {};
}

std::string_view dot_escape(char character) {
  if (character == '"') return R"(\")";
  if (character == '\\') return R"(\\)";
  return {};
}

}  // namespace

std::string xml_text(std::string_view text) { return escaped(text, xml_escape); }

std::string dot_name(std::string_view text) { return '"' + escaped(text, dot_escape) + '"'; }

}  // namespace ladder
