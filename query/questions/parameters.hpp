#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "query/questions/question.hpp"

namespace ladder {

/// Throws Error (invalid_argument), for a question that cannot be answered as it was asked.
[[noreturn]] void refuse(const std::string& message);

/// The values that somebody gave for a question's options. An option that the question does not
/// have reads as one that was left out.
class Parameters {
 public:
  enum Asked { by_command, by_name };

  Parameters(const Question& question, Asked asked) : question_{&question}, asked_{asked} {}

  [[nodiscard]] const Question& question() const { return *question_; }

  /// Null unless the question takes it, asked this way.
  [[nodiscard]] const Option* option(std::string_view name) const;

  /// Refuses an unknown name, a bad value, or a repeat of what may not be repeated.
  void add(std::string_view name, std::string value);
  void remove(std::string_view name);

  /// Refuses to go on without a required option.
  void check_complete() const;

  [[nodiscard]] bool has(std::string_view name) const { return given(name).has_value(); }
  [[nodiscard]] bool flag(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;

  /// These two give the option's fallback, if it applies.
  [[nodiscard]] std::optional<std::string_view> text(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name) const;

  /// Each number of a range or a list; none if it was left out.
  [[nodiscard]] std::vector<std::uint32_t> numbers(std::string_view name) const;

  /// The value of a required option.
  [[nodiscard]] std::string_view operator[](std::string_view name) const {
    return given(name).value_or("");
  }

  /// An option as the asker writes it, for a message: --top, or "top".
  [[nodiscard]] std::string spelled(std::string_view name) const;

  /// Each option that was given, and its value, in order.
  [[nodiscard]] const auto& all() const { return given_; }

 private:
  [[nodiscard]] std::optional<std::string_view> given(std::string_view name) const;
  void check_value(const Option& option, std::string_view value) const;

  const Question* question_;
  Asked asked_;
  std::vector<std::pair<const Option*, std::string>> given_;
};

/// The options of a search among `given`, but for the words of any file.
SearchOptions search_options(const Parameters& given);

}  // namespace ladder
