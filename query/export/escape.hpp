#pragma once

// Escaping for XML and DOT. It never fails: invalid UTF-8 and C0 control characters become U+FFFD.

#include <string>
#include <string_view>

namespace ladder {

/// `text` for an XML element or a quoted attribute.
std::string xml_text(std::string_view text);

/// `text` as a DOT name, in quotes. DOT has no escape for a lone backslash, so each is doubled;
/// Graphviz draws the pair as one.
std::string dot_name(std::string_view text);

}  // namespace ladder
