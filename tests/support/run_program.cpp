#include "tests/support/run_program.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "tests/support/fixtures.hpp"

namespace ladder::test {

Outcome run_shell(const std::filesystem::path& folder, const std::string& command,
                  std::string_view input) {
  TempFolder streams;
  streams.write("in", input);
  streams.write("script", "cd '" + folder.string() + "' || exit 99\n" + command + "\n");
  const std::string line = "cd '" + streams.path().string() +
                           "' && unset LADDER_INDEX && PATH='" LADDER_BINARY_DIR
                           "/bin':\"$PATH\" exec bash script <in >out 2>err";
  const int status = std::system(line.c_str());
  return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status),
          read_file(streams / "out"), read_file(streams / "err")};
}

}  // namespace ladder::test
