#include "query/export/escape.hpp"

#include <algorithm>
#include <initializer_list>

#include "common/words/letters.hpp"

namespace ladder {
namespace {

/// Replaces each occurrence of special[i] with escapes[i].
std::string escaped(std::string_view text, std::string_view special,
                    std::initializer_list<std::string_view> escapes) {
  std::string out;
  while (!text.empty()) {
    const auto [value, bytes, valid] = first_code_point(text);
    if (!valid || value < U' ' || value == 0xFFFE || value == 0xFFFF) {
      out += "\uFFFD";
    } else {
      const auto at = std::ranges::find(special, text.front());
      out += at == special.end() ? text.substr(0, bytes) : escapes.begin()[at - special.begin()];
    }
    text.remove_prefix(bytes);
  }
  return out;
}

}  // namespace

std::string xml_text(std::string_view text) {
  // Graphviz rejects a table cell that contains only "]".
  return escaped(text, "&<>\"']", {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;", "&#93;"});
}

std::string dot_name(std::string_view text) {
  return '"' + escaped(text, R"("\)", {R"(\")", R"(\\)"}) + '"';
}

}  // namespace ladder
