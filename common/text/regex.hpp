#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct pcre2_real_code_8;

namespace ladder {

/// What a pattern matched, and then its first groups. They point into the text.
struct Match {
  std::array<std::string_view, 7> groups{};

  [[nodiscard]] bool has(std::size_t group) const { return groups[group].data() != nullptr; }
  explicit operator bool() const { return has(0); }
  std::string_view operator[](std::size_t group) const { return groups[group]; }
};

/// A PCRE2 pattern, in which ^ and $ match at each line. It matches bytes, unless it begins
/// with (*UTF); the text must then be valid. Threads may share one.
/// It throws Error: invalid_argument for bad syntax, limit for too much backtracking.
class Regex {
 public:
  using Replacement = std::function<std::string(const Match&)>;

  explicit Regex(std::string_view pattern);

  /// The first match.
  [[nodiscard]] Match find(std::string_view text) const { return match(text, 0, anywhere); }
  /// Whether the pattern matches anywhere in `text`.
  bool operator()(std::string_view text) const { return find(text).has(0); }
  /// The match that begins at `from`.
  [[nodiscard]] Match at(std::string_view text, std::size_t from = 0) const {
    return match(text, from, at_start);
  }
  /// The match of all of `text`.
  [[nodiscard]] Match whole(std::string_view text) const { return match(text, 0, to_end); }

  /// Visits each match that is not empty.
  void for_each(std::string_view text, const std::function<void(const Match&)>& visit) const;
  [[nodiscard]] std::string replace(std::string_view text, const Replacement& with) const;
  [[nodiscard]] std::string replace(std::string_view text, const char* with) const {
    return replace(text, [=](auto&) { return with; });
  }

 private:
  enum Mode { anywhere, at_start, to_end, nonempty };

  [[nodiscard]] Match match(std::string_view text, std::size_t from, Mode mode) const;

  std::shared_ptr<pcre2_real_code_8> code_;
};

}  // namespace ladder
