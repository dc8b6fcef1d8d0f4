#include "query/cli/prompt.hpp"

#include <optional>
#include <string>

#include "common/cli/output.hpp"
#include "common/words/quote.hpp"
#include "query/batch/pair_line.hpp"
#include "query/cli/line_editor.hpp"

namespace ladder::cli {
namespace {

void answer_line(const PairLine& line, const std::function<void(WordPair)>& answer) {
  if (line.kind == PairLine::Kind::bad) note(line.problem);
  if (line.kind != PairLine::Kind::pair) return;
  try {
    answer(line.pair);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::invalid_word) throw;
    note(error.what());
  }
}

}  // namespace

void run_prompt(const Index& index, const std::function<void(WordPair)>& answer) {
  print_error("The dictionary has " + counted(index.size(), "word") +
              ". Type a start and an end, or Ctrl-D to leave.\n");
  while (const std::optional<std::string> line = read_line("ladder> ")) {
    if (line == "quit" || line == "exit") return;
    answer_line(split_pair_line(*line, index.info().spelling.alphabet), answer);
  }
  print_error("\n");
}

}  // namespace ladder::cli
