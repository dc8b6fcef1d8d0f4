#pragma once

// Escaping for XML and DOT. It never fails: invalid UTF-8 and C0 control characters become U+FFFD.

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include "common/words/letters.hpp"

namespace ladder {

/// Replaces each occurrence of special[i] with escapes[i].
inline std::string escaped(std::string_view text, std::string_view special,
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

/// `text` for an XML element or a quoted attribute.
inline std::string xml_text(std::string_view text) {
  // Graphviz rejects a table cell that contains only "]".
  return escaped(text, "&<>\"']", {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;", "&#93;"});
}

/// `text` as a DOT name, in quotes. DOT has no escape for a lone backslash, so each is doubled;
/// Graphviz draws the pair as one.
inline std::string dot_name(std::string_view text) {
  return '"' + escaped(text, R"("\)", {R"(\")", R"(\\)"}) + '"';
}

}  // namespace ladder
