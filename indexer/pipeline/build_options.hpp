#pragma once

// The one table of build options, which ladder-index, Python and JavaScript all read.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/indexer.hpp>
#include <ladder/list_reader.hpp>

namespace ladder {

/// Everything that the options can set.
struct BuildSettings {
  ReadOptions read{};
  BuildOptions build{};
  RoleFiles role_files{};
};

/// What a front end was given for an option.
struct OptionValue {
  std::string name;                ///< As the user spelled it, for messages.
  std::vector<std::string> texts;  ///< One for a flag that is set, and two for each pair.
  bool is_collection = false;      ///< The texts are words or pairs, and not arguments or paths.
};

struct OptionReader;

struct BuildOption {
  /// Unless OptionValue::is_collection is set, `items` are comma-separated and a `list` is a path.
  enum Kind { flag, number, text, items, list, pairs };

  std::string_view name;
  std::string_view group;  ///< Its heading in the manual.
  Kind kind;
  const char* takes;  ///< What the manual calls its value. Choices are written "a|b".
  const char* help;
  void (*set)(BuildSettings& settings, const OptionReader& value);

  [[nodiscard]] bool names_files() const { return std::string_view{takes} == "LIST"; }

  /// Throws Error (invalid_argument) for a bad value.
  void apply(BuildSettings& settings, const OptionValue& value) const;
};

/// Without the list readers, as in WebAssembly, the options that need them are left out.
std::span<const BuildOption> build_options();

}  // namespace ladder
