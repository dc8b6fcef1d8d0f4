// ladder-query: asks one question of the table, of some words, of a batch, or at the prompt.

#include <unistd.h>

#include <string>
#include <utility>

#include "common/cli/output.hpp"
#include "common/text/decode.hpp"
#include "query/batch/batch.hpp"
#include "query/cli/boost_archive.hpp"
#include "query/cli/command_query.hpp"
#include "query/cli/index_choice.hpp"
#include "query/cli/manual.hpp"
#include "query/cli/overwrite_watch.hpp"
#include "query/cli/pair_table.hpp"
#include "query/cli/prompt.hpp"
#include "query/cli/reading.hpp"

namespace ladder::cli {
namespace {

Status answer_batch(CommandQuery& query) {
  const Parameters& given = query.given;
  const BatchOptions options{.question = given.question().name,
                             .format = query.format,
                             .search = query.read_search_options(),
                             .threads = query.work.threads};
  const File file = File::open_or_stdin(given[option::batch]);
  const ByteSource text = stream_text(file, std::string{given[option::encoding]});
  const bool is_table = given.has(option::header) || given.has(option::columns);
  const BatchStreams streams{
      .read = is_table ? pairs_of_table(text, file.name(), given.has(option::header),
                                        given.has(option::columns)
                                            ? std::optional{given[option::columns]}
                                            : std::nullopt,
                                        given.question().batch_of_attempts != nullptr)
              : given.has(option::no_header) ? text
                                             : noting_header(text, file.name()),
      .write = print,
      .complain = [&](std::uint64_t line, std::string_view problem) {
        note(file.name() + ", line " + std::to_string(line) + ": " + std::string{problem});
      }};
  return run_batch(query.index, options, streams) == 0 ? answered : failed;
}

Status answer_at_prompt(CommandQuery& query, Parameters& given) {
  for (const Option& unused : given.has(option::avoid_file)
                                  ? Options{option::columns}
                                  : Options{option::encoding, option::header, option::columns}) {
    if (!given.has(unused)) continue;
    refuse(given.spelled(unused) +
           " does not go with the prompt, which reads pairs in UTF-8. Add: --batch FILE");
  }
  query.searcher();  // So that bad options end the program now.
  run_prompt(query.index, [&](WordPair pair) {
    given.remove(option::from);
    given.remove(option::to);
    given.add(option::from.name, std::string{pair.from});
    given.add(option::to.name, std::string{pair.to});
    query.run();
  });
  return answered;
}

Status answer(const Arguments& arguments) {
  Parameters given = read_question(arguments);
  const bool reads_pairs = given.question().batch != nullptr && arguments.operands.empty();
  if (reads_pairs && !given.has(option::batch) && ::isatty(STDIN_FILENO) == 0) {
    given.add(option::batch.name, "-");
  }

  const unsigned threads = arguments.threads();
  Dictionary dictionary{open_chosen_index(arguments, given)};
  watch_for_overwrite(dictionary.index());
  if (given[option::export_kind] == "boost") {  // The libraries link no compiled Boost.
    print_boost_archive(dictionary.index());
    return answered;
  }
  CommandQuery query{dictionary, given, threads};
  if (given.streams_batch()) return answer_batch(query);
  return reads_pairs ? answer_at_prompt(query, given) : query.run();
}

}  // namespace
}  // namespace ladder::cli

int main(int argc, char** argv) {
  using namespace ladder::cli;
  return run_program(query_manual(), argc, argv, answer);
}
