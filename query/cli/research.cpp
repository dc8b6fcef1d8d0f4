// The questions about the graph as a whole.

#include <unistd.h>

#include <string>
#include <utility>
#include <vector>

#include <ladder/export.hpp>
#include <ladder/measures.hpp>
#include <ladder/stats.hpp>

#include "common/cli/output.hpp"
#include "common/cli/progress_line.hpp"
#include "common/words/quote.hpp"
#include "query/cli/answers.hpp"
#include "query/cli/boost_archive.hpp"
#include "query/questions/research_answers.hpp"

namespace ladder::cli {
namespace {

Stats compute_with_progress(const Request& request) {
  ProgressLine progress;
  return compute_stats(request.index(), {request.threads(), progress.listener()});
}

std::vector<std::string> lists_to_measure(const Arguments& arguments) {
  std::vector<std::string> paths;
  for (const char* option : {"batch", "words-file"}) {
    if (auto path = arguments.text(option)) paths.push_back(std::move(*path));
  }
  return paths;
}

ExportFormat export_format(const std::string& kind) {
  try {
    return parse_export_format(kind);
  } catch (const Error&) {  // Its message lacks the one kind that the library does not write.
    refuse("--export cannot be " + quote(kind) + ". Choose edges, dot, graphml or boost.");
  }
}

}  // namespace

Status answer_stats(const Request& request) {
  std::string out;
  render_stats(out, request.format(), compute_with_progress(request));
  print(out);
  return answered;
}

Status answer_measures(const Request& request) {
  const Format format =
      request.format(request.arguments().has("batch") ? Format::tsv : Format::text);
  const std::vector<std::string> lists = lists_to_measure(request.arguments());
  std::vector<std::string> words = request.read_lists(lists);
  words.insert(words.begin(), request.words().begin(), request.words().end());

  std::string out;
  render_measures_header(out, format);
  const auto take = [&](const Measures& measures) {
    render_measures(out, format, measures);
    print_if_full(out);
  };
  ProgressLine progress;
  const bool rows_are_seen = ::isatty(STDOUT_FILENO) == 1;  // A line of progress would break them.
  const WorkOptions work{request.threads(), rows_are_seen ? Progress{} : progress.listener()};
  const Measurer measurer{request.index()};
  if (lists.empty() && words.empty()) {
    measurer.measure_all(take, work);
  } else {
    measurer.measure_each(words, take, work);
  }
  print(out);
  return answered;
}

Status answer_export(const Request& request) {
  const std::string kind = request.arguments().text("export").value_or("");
  if (kind == "boost") {
    print(boost_archive(request.index()));
  } else {
    export_graph(request.index(), export_format(kind), print);
  }
  return answered;
}

}  // namespace ladder::cli
