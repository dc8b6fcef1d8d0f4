// ladder-query: asks one question of the table, of some words, of a batch, or at the prompt.

#include <unistd.h>

#include <string>
#include <utility>

#include "common/cli/output.hpp"
#include "common/text/text_stream.hpp"
#include "query/batch/batch.hpp"
#include "query/cli/boost_archive.hpp"
#include "query/cli/command_inquiry.hpp"
#include "query/cli/manual.hpp"
#include "query/cli/pair_table.hpp"
#include "query/cli/prompt.hpp"
#include "query/cli/reading.hpp"

namespace ladder::cli {
namespace {

Status answer_batch(CommandInquiry& inquiry) {
  const Parameters& given = inquiry.given;
  const BatchOptions options{.question = given.question().name,
                             .format = inquiry.format,
                             .search = inquiry.read_search_options(),
                             .threads = inquiry.work.threads};
  const File file = File::open_or_stdin(given["batch"]);
  const ByteSource text = stream_text(file, std::string{given["encoding"]}, note);
  const bool is_table = given.has("header") || given.has("columns");
  const BatchStreams streams{
      .read = is_table
                  ? pairs_of_table(text, file.name(), given.has("header"), given.text("columns"))
              : given.has("no-header") ? text
                                       : noting_header(text, file.name()),
      .write = print,
      .complain = [&](std::uint64_t line, std::string_view problem) {
        note(file.name() + ", line " + std::to_string(line) + ": " + std::string{problem});
      }};
  return run_batch(inquiry.index, options, streams) == 0 ? answered : failed;
}

Status answer_at_prompt(CommandInquiry& inquiry, Parameters& given) {
  for (const std::string name : {"encoding", "header", "columns"}) {
    if (given.has(name) && (name == "columns" || !given.has("avoid-file"))) {
      refuse("--" + name +
             " does not go with the prompt, which reads pairs in UTF-8. Add: --batch FILE");
    }
  }
  inquiry.searcher();  // So that bad options end the program now.
  run_prompt(inquiry.index, [&](WordPair pair) {
    for (const auto& [name, word] : {std::pair{"from", pair.from}, std::pair{"to", pair.to}}) {
      given.remove(name);
      given.add(name, std::string{word});
    }
    inquiry.run();
  });
  return answered;
}

Status answer(const Arguments& arguments) {
  Parameters given = read_question(arguments);
  const bool reads_pairs = given.question().batch != nullptr && arguments.operands().empty();
  if (reads_pairs && !given.has("batch") && ::isatty(STDIN_FILENO) == 0) given.add("batch", "-");

  const unsigned threads = arguments.threads();
  Dictionary dictionary{
      Index::open(index_path(arguments.text("index"), arguments.text("dictionary")))};
  if (arguments.text("export") == "boost") {
    print_boost_archive(dictionary.index());
    return answered;
  }
  CommandInquiry inquiry{dictionary, given, threads};
  if (!reads_pairs) return inquiry.run();
  return given.has("batch") ? answer_batch(inquiry) : answer_at_prompt(inquiry, given);
}

}  // namespace
}  // namespace ladder::cli

int main(int argc, char** argv) {
  using namespace ladder::cli;
  return run_program(query_manual(), argc, argv, answer);
}
