#pragma once

// Argument parsing, help and exit statuses, shared by all the programs.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::cli {

/// The exit statuses, as in grep.
enum Status : int { answered = 0, nothing_found = 1, failed = 2 };

struct Example {
  std::string_view command;
  std::string_view meaning;
};

/// An option of a program.
struct Flag {
  std::string_view name;
  std::string_view value;  ///< As the help shows it, as in "FILE". Empty if it takes none.
  std::string_view help;
  std::string_view group;  ///< Its heading in the help.
  char letter = 0;         ///< Its short form, as in -i.
  bool repeats = false;
};

/// The content of a program's --help-all. run_program adds its name, the help options and
/// --version.
struct Manual {
  std::vector<std::string> usages;  ///< Each without the program's name.
  std::string_view description;     ///< Already wrapped. Its first line is a summary.
  std::vector<Flag> flags;
  std::vector<Example> examples;
  /// The long names of the options that --help shows, so that it fits one screen. With none, it
  /// shows all.
  std::vector<std::string_view> common{};
  std::string_view name{};

  /// The headings of the flags, in order.
  [[nodiscard]] std::vector<std::string_view> groups() const;
};

/// A parsed command line. Options are keyed by their long names. A bad value throws Error.
struct Arguments {
  std::map<std::string, std::vector<std::string>> options;  ///< A flag with no value has "".
  std::vector<std::string> operands;                        ///< The positional arguments, in order.

  [[nodiscard]] bool has(const std::string& option) const { return options.contains(option); }
  [[nodiscard]] std::optional<std::string> text(const std::string& option) const;
  [[nodiscard]] std::vector<std::string> texts(const std::string& option) const;
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& option, std::uint64_t least,
                                                    std::uint64_t most = UINT32_MAX) const;

  /// --threads, or 0 for every core.
  [[nodiscard]] unsigned threads() const;
};

// These are generated from the flags that the program parses, so they cannot go out of date.

/// The manual page, in roff.
std::string man_page(const Manual& manual);

/// A bash script that completes the options, and their values by the names that --help shows: the
/// lower-case words in a name such as "N|NAME|all", and files for FILE, LIST and INDEX.
std::string bash_completion(const Manual& manual);

/// Parses the command line, answers --help and --version, and otherwise calls `body`.
/// An exception becomes a message and status 2. A closed pipe ends the program quietly.
int run_program(std::string_view name, Manual (*make_manual)(), int argc, const char* const* argv,
                const std::function<Status(const Arguments&)>& body);

}  // namespace ladder::cli
