#pragma once

// The ```console blocks of a Markdown page: each "$ " line is a command, and the lines after it are
// what it writes, standard error included. A command goes on after a line that ends in \ or |.
// In the output, "..." stands for any lines when it is alone, and for any text within a line.

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace ladder::test {

struct ShownCommand {
  std::size_t line = 0;  ///< In the page, from 1.
  std::string command;
  std::string output;
};

std::vector<ShownCommand> console_commands(const std::string& page);

/// Runs the commands in one shell, so that cd, export and $? work, and gives what each wrote.
std::vector<std::string> run_in_order(const std::filesystem::path& folder,
                                      const std::vector<ShownCommand>& commands);

/// Spaces and tabs at the end of a line do not count, since a page cannot show them.
bool matches_shown(const std::string& shown, const std::string& actual);

}  // namespace ladder::test
