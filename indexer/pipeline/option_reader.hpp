#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/words/quote.hpp"
#include "indexer/pipeline/build_options.hpp"

namespace ladder {

/// Reads an option's value as one type or another. A bad value throws Error (invalid_argument).
class OptionReader {
 public:
  OptionReader(const BuildOption& option, const OptionValue& value)
      : texts{value.texts},
        is_collection{value.is_collection},
        option_{option},
        name_{value.name} {}

  [[nodiscard]] bool flag() const { return !texts.empty(); }

  [[nodiscard]] const std::string& text() const {
    if (is_collection) refuse("the path of a list");
    if (texts.size() != 1 || texts[0].empty()) refuse("one value, which is not empty");
    return texts[0];
  }

  /// The text, which must be one of the option's choices.
  [[nodiscard]] const std::string& choice() const {
    const std::vector<std::string> choices = split(option_.takes, '|');
    if (std::ranges::count(choices, text()) == 1) return text();
    refuse(quote(choices.front()) + " or " + quote(choices.back()) + ", not " + quote(text()));
  }

  [[nodiscard]] std::uint64_t number(std::uint64_t least, std::uint64_t most) const {
    const bool is_whole = text().find_first_not_of("0123456789") == std::string::npos;
    const std::uint64_t value = std::strtoull(text().c_str(), nullptr, 10);
    if (is_whole && value >= least && value <= most) return value;
    refuse("a whole number from " + with_commas(least) + " to " + with_commas(most) + ", not " +
           quote(text()));
  }

  /// Reads "0", "4096", "64K", "1.5G" or "256MiB". It avoids strtod, which follows the locale.
  [[nodiscard]] std::uint64_t size() const {
    const std::size_t end = std::min(text().find_first_not_of("0123456789."), text().size());
    const std::string digits = text().substr(0, end);
    double bytes = 0;
    for (const char digit : digits) bytes = digit == '.' ? bytes : 10 * bytes + (digit - '0');
    for (std::size_t place = digits.find('.'); place < end - 1; ++place) bytes /= 10;
    std::string unit;
    for (const char letter : text().substr(end)) {
      if (letter != ' ') unit += static_cast<char>(letter | 0x20);
    }
    const auto points = static_cast<std::size_t>(std::ranges::count(digits, '.'));
    for (const std::string prefix : {"", "k", "m", "g", "t"}) {
      if (points <= 1 && end > points &&
          (unit == prefix || unit == prefix + "b" || unit == prefix + "ib")) {
        return static_cast<std::uint64_t>(std::min(bytes, 0x1p63));
      }
      bytes *= 1024;
    }
    refuse("a size such as 0, 64M or 1G, not " + quote(text()));
  }

  [[nodiscard]] std::vector<std::string> items() const {
    if (is_collection) return texts;
    std::string joined;
    for (const std::string& some : texts) joined += some + ',';
    return split(joined, ',');
  }

  [[nodiscard]] std::vector<std::pair<std::string, std::string>> pairs() const {
    std::vector<std::pair<std::string, std::string>> all;
    for (std::size_t i = 1; i < texts.size(); i += 2) all.emplace_back(texts[i - 1], texts[i]);
    return all;
  }

  /// Adds the words to `words`, or else sets `path`.
  void list(RoleLists::List& words, std::filesystem::path& path) const {
    if (is_collection) {
      if (!words) words.emplace();
      words->insert(words->end(), texts.begin(), texts.end());
    } else {
      path = text();
    }
  }

  const std::vector<std::string>& texts;
  const bool is_collection;

 private:
  /// The parts that are not blank, trimmed.
  static std::vector<std::string> split(std::string_view text, char delimiter) {
    std::vector<std::string> parts;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
      end = std::min(text.find(delimiter, start), text.size());
      const std::size_t first = text.find_first_not_of(" \t", start);
      if (first >= end) continue;
      parts.emplace_back(text.substr(first, text.find_last_not_of(" \t", end - 1) + 1 - first));
    }
    return parts;
  }

  [[noreturn]] void refuse(const std::string& wanted) const {
    throw Error{ErrorCode::invalid_argument, name_ + " takes " + wanted + "."};
  }

  const BuildOption& option_;
  const std::string& name_;
};

}  // namespace ladder
