#include "tests/query/cli/console_blocks.hpp"

#include <span>
#include <sstream>
#include <string_view>

#include "tests/support/run_program.hpp"

namespace ladder::test {
namespace {

constexpr std::string_view ellipsis = "...";

std::vector<std::string> parts_of(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream{text};
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::vector<std::string> trimmed_lines(const std::string& text) {
  std::vector<std::string> lines = parts_of(text, '\n');
  for (std::string& line : lines) line.erase(line.find_last_not_of(" \t") + 1);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

bool line_matches(std::string_view shown, std::string_view actual) {
  const std::size_t gap = shown.find(ellipsis);
  if (gap == std::string_view::npos) return shown == actual;
  if (!actual.starts_with(shown.substr(0, gap))) return false;
  for (std::size_t rest = gap; rest <= actual.size(); ++rest) {
    if (line_matches(shown.substr(gap + ellipsis.size()), actual.substr(rest))) return true;
  }
  return false;
}

bool lines_match(std::span<const std::string> shown, std::span<const std::string> actual) {
  if (shown.empty()) return actual.empty();
  const std::string& first = shown.front();
  if (first.ends_with(ellipsis) &&
      first.find_first_not_of(" \t") + ellipsis.size() == first.size()) {
    for (std::size_t skipped = 0; skipped <= actual.size(); ++skipped) {
      if (lines_match(shown.subspan(1), actual.subspan(skipped))) return true;
    }
    return false;
  }
  return !actual.empty() && line_matches(first, actual.front()) &&
         lines_match(shown.subspan(1), actual.subspan(1));
}

}  // namespace

std::vector<ShownCommand> console_commands(const std::string& page) {
  std::vector<ShownCommand> commands;
  bool in_block = false;
  bool continued = false;
  std::size_t number = 0;
  for (const std::string& line : parts_of(page, '\n')) {
    ++number;
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && (continued || line.starts_with("$ "))) {
      if (!continued) commands.push_back({.line = number, .command = {}, .output = {}});
      commands.back().command += line.substr(continued ? 0 : 2) + '\n';
      continued = line.ends_with('\\') || line.ends_with('|');
    } else if (in_block && !commands.empty()) {
      commands.back().output += line + '\n';
    }
  }
  return commands;
}

std::vector<std::string> run_in_order(const std::filesystem::path& folder,
                                      const std::vector<ShownCommand>& commands) {
  std::string script = "exec 2>&1\nend_record() { printf '\\036'; return \"$1\"; }\n";
  for (const ShownCommand& shown : commands) script += shown.command + "end_record $?\n";
  std::vector<std::string> outputs = parts_of(run_shell(folder, script).out, '\036');
  outputs.resize(commands.size(), "(the shell ended before this command)");
  return outputs;
}

bool matches_shown(const std::string& shown, const std::string& actual) {
  return lines_match(trimmed_lines(shown), trimmed_lines(actual));
}

}  // namespace ladder::test
