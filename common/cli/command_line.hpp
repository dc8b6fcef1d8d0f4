#pragma once

// How every Ladder program reads its arguments, explains itself and ends.

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/variables_map.hpp>

namespace ladder::cli {

/// The exit statuses, as in grep.
enum Status : int { answered = 0, nothing_found = 1, failed = 2 };

struct Example {
  std::string_view command;
  std::string_view meaning;
};

/// All that --help-all says of a program. The help options and --version are added.
struct Manual {
  std::string_view name;
  std::vector<std::string_view> usages;  ///< Each without the program's name.
  std::string_view description;          ///< Wrapped already. Its first line is a summary.
  std::vector<boost::program_options::options_description> groups;
  std::vector<Example> examples;
  /// The long names of the options that --help shows, so that it fits one screen. With none, it
  /// shows all.
  std::vector<std::string_view> common{};
};

/// The value of an option that may be given once; --help shows it as `name`.
boost::program_options::value_semantic* takes(const char* name);

/// The value of an option that may be repeated.
boost::program_options::value_semantic* takes_each(const char* name);

/// A parsed command line. Options go by their long names. A bad value throws Error.
class Arguments {
 public:
  Arguments(boost::program_options::variables_map options, std::vector<std::string> operands);

  [[nodiscard]] bool has(const std::string& option) const;
  [[nodiscard]] std::optional<std::string> text(const std::string& option) const;
  [[nodiscard]] std::vector<std::string> texts(const std::string& option) const;
  [[nodiscard]] std::optional<std::uint64_t> number(
      const std::string& option, std::uint64_t least = 0,
      std::uint64_t most = std::numeric_limits<std::uint32_t>::max()) const;

  /// --threads, or 0 for every core.
  [[nodiscard]] unsigned threads() const;

  /// The names of the options that were given.
  [[nodiscard]] std::vector<std::string> given() const;

  /// What is not an option, in order.
  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }

 private:
  boost::program_options::variables_map options_;
  std::vector<std::string> operands_;
};

/// Parses the command line, answers --help and --version, and otherwise calls `body`.
/// An exception becomes a message and status 2. A closed pipe ends the program quietly.
int run_program(const Manual& manual, int argc, const char* const* argv,
                const std::function<Status(const Arguments&)>& body);

}  // namespace ladder::cli
