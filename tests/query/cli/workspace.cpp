#include "tests/query/cli/workspace.hpp"

#include <algorithm>

namespace ladder::test {
namespace {

Workspace::Result judge(bool passed, const std::string& arguments, const Outcome& outcome) {
  Workspace::Result result{passed};
  result.message() << "\nladder-query " << arguments << "\nstatus: " << outcome.status << "\nout:\n"
                   << outcome.out << "err:\n"
                   << outcome.err;
  return result;
}

}  // namespace

Workspace::Workspace() {
  add_index("example.ladder", "hot dot dog lot log");
  WordList ranked;
  double frequency = 100;
  for (const std::string& word : split("cat dog bat bag bog cot dot cog zzz")) {
    ranked.add(word, frequency -= 10);
  }
  write_index(ranked, folder / "ranked.ladder");
}

void Workspace::add_index(std::string_view name, std::string_view words,
                          const BuildOptions& options, const Spelling& spelling) {
  write_index(list_of(split(words), spelling), folder / name, options);
}

Outcome Workspace::query(const std::string& arguments, std::string_view input) const {
  return run_shell(folder.path(), "export LADDER_INDEX=example.ladder; ladder-query " + arguments,
                   input);
}

Workspace::Result Workspace::prints(const std::string& arguments, std::string_view out,
                                    int status) const {
  const Outcome outcome = query(arguments);
  return judge(outcome.out == out && outcome.status == status, arguments, outcome);
}

Workspace::Result Workspace::notes(const std::string& arguments, std::string_view phrase) const {
  const Outcome outcome = query(arguments);
  return judge(has(outcome.err, phrase), arguments, outcome);
}

Workspace::Result Workspace::refuses(const std::string& arguments, std::string_view phrase) const {
  const Outcome outcome = query(arguments);
  return judge(outcome.status == 2 && outcome.out.empty() && has(outcome.err, phrase), arguments,
               outcome);
}

bool has(std::string_view text, std::string_view phrase) {
  return text.find(phrase) != std::string_view::npos;
}

std::size_t count_lines(std::string_view text) {
  return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
}

}  // namespace ladder::test
