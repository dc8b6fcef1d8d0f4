// ladder-index: reads word lists, and writes the index that ladder-query answers from.

#include <filesystem>
#include <string>
#include <vector>

#include "common/cli/output.hpp"
#include "common/cli/progress_line.hpp"
#include "common/format/overwrite_guard.hpp"
#include "common/os/atomic_file.hpp"
#include "common/words/quote.hpp"
#include "indexer/cli/arguments.hpp"

namespace ladder::cli {
namespace {

/// As a budget that is large enough.
std::string as_budget(std::uint64_t bytes) { return std::to_string(((bytes - 1) >> 20) + 1) + "M"; }

std::string describe_tables(const BuildSummary& built) {
  std::string text = built.table_bytes == 0
                         ? "no distance tables"
                         : "distance tables for " + counted(built.table_words, "word") + ", in " +
                               byte_size(built.table_bytes);
  if (built.full_table_bytes > built.table_bytes) {
    text += "; --tables " + as_budget(built.full_table_bytes) + " would leave none out";
  }
  return text;
}

std::string describe_labels(const LabelSummary& labels, bool were_asked_for) {
  std::string text;
  const auto describe = [&](std::string_view lead, std::uint64_t words, const std::string& rest) {
    if (words > 0) text.append("  ").append(lead) += counted(words, "word") + rest + "\n";
  };
  describe("hub labels for ", labels.words, ", in " + byte_size(labels.bytes));
  describe("no hub labels for ", labels.unfit_words,
           ", since they would not fit; try --labels " + as_budget(labels.wanted_bytes));
  describe("no hub labels for ", labels.unsuited_words, ", since they would not pay");
  describe("--labels 256M may speed up ladders among ", labels.promising_words, " without a table");
  return text.empty() && were_asked_for
             ? "  no hub labels, since no large component lacks a table\n"
             : text;
}

std::string describe_index(const std::filesystem::path& output, const WordList& words,
                           const BuildOptions& options, const BuildSummary& built) {
  std::string text = name_of(output) + ": " + counted(built.words, "word") + ", " +
                     counted(built.edges, "edge") + ", " + byte_size(built.file_bytes) + "\n";
  text += "  " + counted(built.components, "component") + ", the largest with " +
          counted(built.largest_component, "word") + "\n";
  text += "  " + describe_tables(built) + "\n";
  text += describe_labels(built.labels, options.max_label_bytes > 0);
  if (words.ranked_by_order()) return text + "  ranks from the order of the words\n";
  return text + (words.has_frequencies() ? "  ranks from frequencies\n" : "  no ranks\n");
}

/// Warns of a list that has no word of the dictionary.
std::string describe_roles(const RoleFiles& files, const RoleCounts& counts) {
  std::string text;
  const auto describe = [&](const std::filesystem::path& path, std::uint64_t count,
                            std::string_view noun) {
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
  const std::vector<std::filesystem::path> lists{arguments.operands.begin(),
                                                 arguments.operands.end()};
  BuildSettings settings = settings_of(arguments);
  const std::filesystem::path output = output_of(arguments);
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
  // The summary comes last, so that a closed pipe cannot cost the index.
  summary += describe_index(output, read.words, settings.build, built) +
             describe_roles(settings.role_files, built.roles);
  if (!quiet) print(summary);
  return answered;
}

}  // namespace
}  // namespace ladder::cli

int main(int argc, char** argv) {
  using namespace ladder::cli;
  ladder::AtomicFile::clean_up_on_interrupt();
  return run_program(index_manual(), argc, argv, index_lists);
}
