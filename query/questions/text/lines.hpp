#pragma once

// Lines of text and TSV, and the lists of names in messages.

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// `last`, if it is given, is the last separator, as in "text, tsv or json".
template <class Parts>
std::string joined(const Parts& parts, std::string_view separator, std::string_view last = {}) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) text += i + 1 == parts.size() && !last.empty() ? last : separator;
    text += parts[i];
  }
  return text;
}

inline std::vector<std::string_view> parted(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
  }
  return parts;
}

/// Nothing unless all of the text is digits, and they fit.
inline std::optional<std::uint64_t> whole_number(std::string_view digits) {
  std::uint64_t number = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

}  // namespace ladder
