#include "common/cli/command_line.hpp"
#include "query/cli/manual.hpp"
#include "query/cli/modes.hpp"

int main(int argc, char** argv) {
  using namespace ladder::cli;
  return run_program(query_manual(), argc, argv, run_mode);
}
