#include "indexer/cli/arguments.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <string>
#include <vector>

#include "common/os/file.hpp"
#include "common/words/quote.hpp"

namespace ladder::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const std::string& message) {
  throw Error{ErrorCode::invalid_argument, message};
}

[[noreturn]] void refuse_output(const std::string& fact) {
  refuse(fact + ". Name a file for the index with -o.");
}

/// Every file that will be read. "-" is standard input.
std::vector<std::string> inputs_of(const Arguments& arguments) {
  std::vector<std::string> inputs = arguments.operands;
  if (inputs.empty()) {
    refuse("no word list was given. Try: ladder-index words.txt, or ladder-index --help");
  }
  for (const BuildOption& option : build_options()) {
    if (!option.names_files()) continue;
    for (const auto& path : arguments.texts(std::string{option.name})) inputs.push_back(path);
  }
  if (std::ranges::count(inputs, "-") > 1) {
    refuse("standard input can be read only once. Put the other list in a file.");
  }
  return inputs;
}

}  // namespace

Manual index_manual() {
  const std::string_view group = build_options().front().group;
  Manual manual{
      .name = "ladder-index",
      .usages = {"[OPTIONS] LIST... [-o INDEX]"},
      .description =
          "Build the index that ladder-query answers from.\n\n"
          "A LIST is a file of words, or - for standard input: plain text, a frequency list,\n"
          "CSV, JSON, a game lexicon or a Hunspell dictionary, gzipped or not. Its layout is\n"
          "detected, and the summary says what was decided.",
      .flags = {{"output", "INDEX",
                 "where to write it (default: the first list's name, with .ladder)", group, 'o'},
                {"quiet", "", "print only warnings and errors", group, 'q'}},
      .examples =
          {
              {"ladder-index words.txt", "write words.ladder"},
              {"ladder-index --skip-capitalized /usr/share/dict/words", "leave out the names"},
              {"ladder-index --column french words.csv -o french.ladder", "read one column"},
              {"ladder-index words.txt --frequencies counts.txt", "learn which words are common"},
              {"ladder-index --moves change,add-drop words.txt", "let a step add or drop a letter"},
              {"ladder-index --sounds cmudict.dict --only words.txt",
               "let a step change one phoneme"},
          },
      .common = {"output", "quiet", "moves", "skip-capitalized", "min-letters", "max-letters",
                 "exclude", "only", "frequencies", "encoding", "column"}};
  for (const BuildOption& option : build_options()) {
    manual.flags.push_back({option.name, option.takes, option.help, option.group, 0,
                            option.kind != BuildOption::flag});
  }
  manual.flags.push_back(
      {"no-header", "", "the first row is not a header or a title", manual.flags.back().group});
  return manual;
}

BuildSettings settings_of(const Arguments& arguments) {
  BuildSettings settings;
  for (const BuildOption& option : build_options()) {
    const std::string name{option.name};
    if (!arguments.has(name)) continue;
    const bool is_flag = option.kind == BuildOption::flag;
    option.apply(settings, {"--" + name, is_flag ? std::vector{name} : arguments.texts(name)});
  }
  if (arguments.has("no-header")) {
    if (arguments.has("header")) refuse("--header and --no-header do not combine. Give one.");
    settings.read.format.header = false;
  }
  return settings;
}

fs::path output_of(const Arguments& arguments) {
  const std::vector<std::string> inputs = inputs_of(arguments);
  if (inputs[0] == "-" && !arguments.has("output")) {
    refuse_output("standard input has no name to give the index");
  }
  const std::string list = fs::path{inputs[0]}.filename().string();
  fs::path output =
      arguments.text("output").value_or(list.substr(0, list.find('.', 1)) + ".ladder");
  if (output.empty()) refuse_output("the output's name is empty");
  if (output == "-") refuse_output("an index cannot go to standard output");

  // Fail now, and not after the work.
  const std::string name = name_of(output);
  if (access((output.parent_path() / ".").c_str(), F_OK) != 0) throw_io_error("write", name, errno);
  std::error_code ignored;
  if (fs::is_directory(output, ignored)) refuse_output(name + " is a folder");
  for (const std::string& input : inputs) {
    if (fs::equivalent(input == "-" ? "/dev/stdin" : input, output, ignored)) {
      refuse_output(name + " is an input, and would be overwritten");
    }
  }
  return output;
}

}  // namespace ladder::cli
