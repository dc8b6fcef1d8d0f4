#pragma once

#include <optional>
#include <utility>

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
  [[nodiscard]] bool is_command() const { return asked_ == by_command; }

  /// Whether it names a batch that run_batch answers, line by line.
  [[nodiscard]] bool streams_batch() const;

  /// Null unless the question takes it, asked this way.
  [[nodiscard]] const Option* option(std::string_view name) const;

  /// Refuses an unknown name, a bad value, or a repeat of what may not be repeated.
  void add(std::string_view name, std::string value);

  /// Refuses to go on without a required option.
  void check_complete() const;

  [[nodiscard]] bool has(const Option& option) const { return given(option).has_value(); }

  /// An option that was left out has its fallback, if that applies; else it is false or empty.
  [[nodiscard]] bool operator[](const FlagOption& option) const;
  [[nodiscard]] std::string_view operator[](const TextOption& option) const { return text(option); }
  [[nodiscard]] std::string_view operator[](const ChoiceOption& one) const { return text(one); }
  [[nodiscard]] std::vector<std::string> operator[](const TextsOption& option) const;
  [[nodiscard]] std::optional<std::uint64_t> operator[](const NumberOption& option) const;

  /// Each number of a range or a list.
  [[nodiscard]] std::vector<std::uint32_t> operator[](const NumbersOption& option) const;

  /// An option as the caller writes it, for a message: --top, or "top".
  [[nodiscard]] std::string spelled(const Option& option) const;

  /// Names and values as one text, which is the same whenever these options have the same values.
  [[nodiscard]] std::string cache_key(const Options& options) const;

  /// Each option that was given, and its value, in order.
  [[nodiscard]] const auto& all() const { return given_; }

 private:
  [[nodiscard]] std::optional<std::string_view> given(const Option& option) const;
  [[nodiscard]] std::string_view text(const Option& option) const;
  void check_value(const Option& option, std::string_view value) const;

  const Question* question_;
  Asked asked_;
  std::vector<std::pair<const Option*, std::string>> given_;
};

/// The options of a search among `given`, but for the words of any file.
SearchOptions search_options(const Parameters& given);

}  // namespace ladder
