#pragma once

// Lines of text and TSV.

#include <initializer_list>
#include <string>
#include <string_view>

#include "common/words/strings.hpp"

namespace ladder {

inline void append_row(std::string& out, std::initializer_list<std::string_view> fields) {
  for (const std::string_view field : fields) out.append(field).append("\t");
  out.back() = '\n';
}

template <class Words>
void append_lines(std::string& out, const Words& words) {
  for (const auto& word : words) append_row(out, {word});
}

inline std::string_view truth(bool value) { return value ? "true" : "false"; }

}  // namespace ladder
