#include "query/cli/terminal.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "common/os/process.hpp"
#include "common/words/letters.hpp"
#include "common/words/moves.hpp"

namespace ladder::cli {
namespace {

constexpr std::string_view bold_green = "\x1b[1;32m";
constexpr std::string_view plain = "\x1b[0m";

void append_step(std::string& out, std::string_view before, std::string_view after) {
  const std::vector<std::size_t> changed = changed_positions(before, after);
  for (std::size_t position = 0; !after.empty(); ++position) {
    const Letter letter = first_letter(after);
    after.remove_prefix(letter.size());
    if (std::find(changed.begin(), changed.end(), position) == changed.end()) {
      out += letter;
    } else {
      out.append(bold_green).append(letter).append(plain);
    }
  }
}

}  // namespace

bool is_smart_terminal(int descriptor) {
  return environment("TERM") != "dumb" && ::isatty(descriptor) == 1;
}

bool wants_color() { return environment("NO_COLOR").empty() && is_smart_terminal(STDOUT_FILENO); }

void render_in_color(std::string& out, std::span<const std::string> ladder) {
  out += ladder.front();
  for (std::size_t step = 1; step < ladder.size(); ++step) {
    out += " -> ";
    append_step(out, ladder[step - 1], ladder[step]);
  }
  out += '\n';
}

}  // namespace ladder::cli
