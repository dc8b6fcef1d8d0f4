#pragma once

// How an option of a question is declared. The declaration is also the handle that reads its
// value, as in `given[option::top]`, so a misspelled name does not compile.

#include <cstdint>
#include <string_view>
#include <vector>

namespace ladder {

struct SearchOptions;

/// Something that a question takes: a flag or a word of the command, and a parameter elsewhere.
/// Options may share a name. They then read each other's values.
struct Option {
  enum Kind { flag, text, texts, number, choice };  ///< Only `texts` may be repeated.

  /// Where the command takes it: as --name VALUE, among its words, or as --question VALUE.
  enum Place { own_flag, operand, after_question };

  std::string_view name;
  std::string_view value{};  ///< As --help shows it: "N", or each choice, as in "none|end|both".
  std::string_view help{};
  std::string_view group = "Input and output";  ///< Its heading in --help-all.
  Place place = own_flag;
  bool required = false;
  bool command_only = false;    ///< Every option that names a file must be.
  bool is_slow = false;         ///< It can turn a table lookup into a search.
  std::string_view served{};    ///< The choices outside the command, if they are fewer.
  std::string_view fallback{};  ///< Its default outside the command.
  std::uint64_t least = 1;
  std::uint64_t most = UINT32_MAX;  ///< For `texts`, how many the server takes.

  /// For an option of searches: stores a checked value. A flag is stored only if it is true.
  void (*store)(SearchOptions& options, std::string_view value) = nullptr;

  // The handle's type sets these two.
  Kind kind = flag;
  char separator = 0;  ///< Of several numbers: '-' for the two ends of a range, or ',' for a list.

  [[nodiscard]] std::string_view choices_by_name() const { return served.empty() ? value : served; }
};

/// An option whose type says how Parameters reads it.
template <Option::Kind Sort, char Separator = 0>
struct TypedOption : Option {
  constexpr explicit TypedOption(const Option& option) : Option{option} {
    kind = Sort;
    separator = Separator;
  }
};

using FlagOption = TypedOption<Option::flag>;
using TextOption = TypedOption<Option::text>;
using TextsOption = TypedOption<Option::texts>;
using ChoiceOption = TypedOption<Option::choice>;
using NumberOption = TypedOption<Option::number>;
using RangeOption = TypedOption<Option::number, '-'>;  ///< "5", or "4-6".
using NumbersOption = TypedOption<Option::text, ','>;  ///< "3,4,4".

constexpr Option for_command(Option option) {
  option.command_only = true;
  return option;
}

/// One of the words on the command line.
constexpr Option operand(std::string_view name, std::string_view value, std::string_view help,
                         bool required = true) {
  return {name, value, help, {}, Option::operand, required};
}

using Options = std::vector<Option>;

inline Options operator+(Options some, const Options& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

}  // namespace ladder
