#pragma once

#include <optional>
#include <utility>

#include "common/words/quote.hpp"
#include "query/questions/question.hpp"

namespace ladder {

/// The validated values given for a question's options. Reading an option that the question does
/// not take behaves as if it was omitted.
class Parameters {
 public:
  enum FrontEnd { command_line, api };  ///< `api` is the server, C, Python or JavaScript.

  Parameters(const Question& question, FrontEnd front_end)
      : question_{&question}, front_end_{front_end} {}

  [[nodiscard]] const Question& question() const { return *question_; }
  [[nodiscard]] bool is_command() const { return front_end_ == command_line; }

  /// Whether it names a batch that run_batch answers, line by line.
  [[nodiscard]] bool streams_batch() const;

  /// Null unless the question takes this option from this front end.
  [[nodiscard]] const Option* option(std::string_view name) const;

  /// Throws Error (invalid_argument) for an unknown name, a bad value or a forbidden repeat.
  void add(std::string_view name, std::string value);

  /// Throws Error (invalid_argument) if a required option is missing.
  void check_complete() const;

  [[nodiscard]] bool has(const Option& option) const { return given(option).has_value(); }

  /// An omitted option is false or empty, except that outside the command it has its `fallback`.
  [[nodiscard]] bool operator[](const FlagOption& option) const;
  [[nodiscard]] std::string_view operator[](const TextOption& option) const { return text(option); }
  [[nodiscard]] std::string_view operator[](const ChoiceOption& one) const { return text(one); }
  [[nodiscard]] std::vector<std::string> operator[](const TextsOption& option) const;
  [[nodiscard]] std::optional<std::uint64_t> operator[](const NumberOption& option) const;

  /// Each number of a range or a list.
  [[nodiscard]] std::vector<std::uint32_t> operator[](const NumbersOption& option) const;

  /// An option as the caller writes it, for a message: --top, or "top".
  [[nodiscard]] std::string spelled(const Option& option) const;

  /// A string that is equal for two requests exactly when they gave these options the same values.
  [[nodiscard]] std::string cache_key(const Options& options) const;

  /// Each option that was given, and its value, in order.
  [[nodiscard]] const auto& all() const { return given_; }

 private:
  [[nodiscard]] std::optional<std::string_view> given(const Option& option) const;
  [[nodiscard]] std::string_view text(const Option& option) const;
  void check_value(const Option& option, std::string_view value) const;

  const Question* question_;
  FrontEnd front_end_;
  std::vector<std::pair<const Option*, std::string>> given_;
};

/// The SearchOptions in `given`, without the words of any --avoid-file.
SearchOptions search_options(const Parameters& given);

}  // namespace ladder
