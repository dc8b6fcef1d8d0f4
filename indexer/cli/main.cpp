// ladder-index: reads word lists, and writes the index that ladder-query answers from.

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <string>
#include <vector>

#include "common/cli/command_line.hpp"
#include "common/cli/output.hpp"
#include "common/format/overwrite_guard.hpp"
#include "common/os/atomic_file.hpp"
#include "common/words/quote.hpp"
#include "indexer/pipeline/build_options.hpp"

namespace ladder::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_output(const std::string& fact) {
  refuse(fact + ". Name a file for the index with -o.");
}

Manual index_manual() {
  const std::string_view group = build_options().front().group;
  Manual manual{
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

/// Rejects an output path that cannot be written, or that is the same file as an input.
fs::path output_of(const Arguments& arguments) {
  std::vector<std::string> inputs = arguments.operands;  // "-" is standard input.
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

  if (inputs[0] == "-" && !arguments.has("output")) {
    refuse_output("standard input has no name to give the index");
  }
  const std::string list = fs::path{inputs[0]}.filename().string();
  fs::path output =
      arguments.text("output").value_or(list.substr(0, list.find('.', 1)) + ".ladder");
  if (output.empty()) refuse_output("the output's name is empty");
  if (output == "-") refuse_output("an index cannot go to standard output");

  // Fail before the slow work begins.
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

/// Rounds up to a value for --tables or --labels.
std::string as_budget(std::uint64_t bytes) { return std::to_string(((bytes - 1) >> 20) + 1) + "M"; }

std::string describe_index(const WordList& words, const BuildSummary& built, bool wants_labels) {
  std::string text = counted(built.words, "word") + ", " + counted(built.edges, "edge") + ", " +
                     byte_size(built.file_bytes) + "\n  " + counted(built.components, "component") +
                     ", the largest with " + counted(built.largest_component, "word");
  const auto line = [&](const std::string& lead, std::uint64_t count, const std::string& rest) {
    if (count > 0) text += "\n  " + lead + counted(count, "word") + rest;
  };
  line("distance tables for ", built.table_words, ", in " + byte_size(built.table_bytes));
  if (built.table_words == 0) text += "\n  no distance tables";
  if (built.full_table_bytes > built.table_bytes) {
    text += "; --tables " + as_budget(built.full_table_bytes) + " would leave none out";
  }
  const LabelSummary& labels = built.labels;
  line("hub labels for ", labels.words, ", in " + byte_size(labels.bytes));
  line("no hub labels for ", labels.unfit_words,
       ", since they would not fit; try --labels " + as_budget(labels.wanted_bytes));
  line("no hub labels for ", labels.unsuited_words, ", since search is as fast");
  line("--labels 256M may speed up ladders among ", labels.promising_words, " without a table");
  if (wants_labels && labels.words + labels.unfit_words + labels.unsuited_words == 0) {
    text += "\n  no hub labels, since no large component lacks a table";
  }
  if (words.ranked_by_order()) return text + "\n  ranks from the order of the words\n";
  return text + (words.has_frequencies() ? "\n  ranks from frequencies\n" : "\n  no ranks\n");
}

/// Also warns of a list that has no word of the dictionary.
std::string describe_roles(const RoleFiles& files, const RoleCounts& counts) {
  std::string text;
  const auto describe = [&](const fs::path& path, std::uint64_t count, std::string_view noun) {
    if (path.empty()) return;
    text += (text.empty() ? "  " : ", ") + counted(count, noun);
    if (count == 0) note("warning: " + name_of(path) + " gives no word of the dictionary a role.");
  };
  describe(files.familiar, counts.familiar, "familiar word");
  describe(files.answers, counts.answers, "answer");
  describe(files.sensitive, counts.sensitive, "sensitive word");
  describe(files.definitions, counts.definitions, "definition");
  return text.empty() ? text : text + "\n";
}

Status index_lists(const Arguments& arguments) {
  const std::vector<fs::path> lists{arguments.operands.begin(), arguments.operands.end()};
  BuildSettings settings = settings_of(arguments);
  const fs::path output = output_of(arguments);
  const OverwriteGuard guard{output};

  const ReadResult read = read_lists(lists, settings.read);
  std::string summary;
  for (const ListReport& report : read.reports) {
    for (const std::string& warning : report.warnings) note("warning: " + warning);
    summary += to_string(report);
  }
  std::vector<std::string> warnings;
  settings.build.roles = read_roles(settings.role_files, warnings);
  for (const std::string& warning : warnings) note("warning: " + warning);

  const bool quiet = arguments.has("quiet");
  ProgressLine progress;
  if (!quiet) settings.build.progress = progress.listener();
  const BuildSummary built = write_index(read.words, output, settings.build);
  progress.erase();
  if (const auto warning = guard.owner_warning()) note("warning: " + *warning);
  // The summary comes last, so that a closed pipe cannot prevent writing the index.
  summary += name_of(output) + ": " +
             describe_index(read.words, built, settings.build.max_label_bytes > 0) +
             describe_roles(settings.role_files, built.roles);
  if (!quiet) print(summary);
  return answered;
}

}  // namespace
}  // namespace ladder::cli

int main(int argc, char** argv) {
  using namespace ladder::cli;
  ladder::AtomicFile::clean_up_on_interrupt();
  return run_program("ladder-index", index_manual, argc, argv, index_lists);
}
