#pragma once

// Joining, splitting and parsing short strings, for options and messages.

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ladder {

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

/// An empty last part is dropped: "a,,b," gives "a", "" and "b".
inline std::vector<std::string_view> split_at(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
  }
  return parts;
}

/// Parses decimal digits. nullopt for any other text, or on overflow.
inline std::optional<std::uint64_t> whole_number(std::string_view digits) {
  std::uint64_t number = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

}  // namespace ladder
