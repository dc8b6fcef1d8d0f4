#include <editline/readline.h>
#include <langinfo.h>

#include <clocale>
#include <cstdio>
#include <cstdlib>

#include "query/batch/pair_line.hpp"
#include "query/cli/command.hpp"

namespace ladder::cli {
namespace {

// libedit drops what the locale cannot decode, and words are UTF-8 whatever the locale says.
bool use_utf8_locale() {
  for (const char* name : {"", "C.UTF-8", "en_US.UTF-8"}) {
    if (std::setlocale(LC_CTYPE, name) == nullptr) continue;
    if (std::string_view{::nl_langinfo(CODESET)} == "UTF-8") return true;
  }
  return false;
}

std::optional<std::string> read_plainly(const char* prompt) {
  print_error(prompt);
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return std::nullopt;
    line += static_cast<char>(byte);
  }
  return line;
}

/// Returns nullopt at the end of the input.
std::optional<std::string> read_line(const char* prompt) {
  if (!is_smart_terminal(STDERR_FILENO) || !use_utf8_locale()) return read_plainly(prompt);
  rl_outstream = stderr;
  rl_inhibit_completion = 1;  // A tab separates two words.
  const std::unique_ptr<char, void (*)(void*)> line{::readline(prompt), std::free};
  if (!line) return std::nullopt;
  if (*line != '\0') ::add_history(line.get());
  return line.get();
}

}  // namespace

void run_prompt(const Index& index, const std::function<void(WordPair)>& answer) {
  print_error("The dictionary has " + counted(index.size(), "word") +
              ". Type a start and an end, or Ctrl-D to leave.\n");
  while (const std::optional<std::string> line = read_line("ladder> ")) {
    if (line == "quit" || line == "exit") return;
    const PairLine split = split_pair_line(*line, index.info().spelling.alphabet);
    if (split.kind == PairLine::Kind::bad) note(split.problem);
    try {
      if (split.kind == PairLine::Kind::pair) answer(split.pair);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::invalid_word) throw;
      note(error.what());
    }
  }
  print_error("\n");
}

}  // namespace ladder::cli
