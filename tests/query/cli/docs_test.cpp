// The manual is true: its commands print what it shows.

#include <filesystem>
#include <regex>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "tests/query/cli/console_blocks.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/run_program.hpp"

namespace ladder::test {
namespace {

namespace fs = std::filesystem;

fs::path source(const char* name) { return fs::path{LADDER_SOURCE_DIR} / name; }

// Each page runs in an empty folder, as it would after an install. Returns its number of commands.
std::size_t check_page(const fs::path& page) {
  const std::vector<ShownCommand> commands = console_commands(read_file(page));
  if (commands.empty()) return 0;
  const TempFolder folder;
  const std::vector<std::string> outputs = run_in_order(folder.path(), commands);
  for (std::size_t i = 0; i < commands.size(); ++i) {
    const ShownCommand& shown = commands[i];
    BOOST_TEST(matches_shown(shown.output, outputs[i]),
               page.string() << ':' << shown.line << ": $ " << shown.command << "shows:\n"
                             << shown.output << "but prints:\n"
                             << outputs[i].substr(0, 4000));
  }
  return commands.size();
}

BOOST_AUTO_TEST_CASE(every_console_block_prints_what_it_shows) {
  std::size_t commands = check_page(source("README.md"));
  for (const fs::directory_entry& entry : fs::directory_iterator{source("docs")}) {
    if (entry.path().extension() == ".md") commands += check_page(entry.path());
  }
  BOOST_TEST(commands > 30U);
}

bool names_option(const std::string& text, const std::string& option) {
  return std::regex_search(text, std::regex{'`' + option + "[^a-z-]"});
}

BOOST_AUTO_TEST_CASE(an_option_does_not_stand_for_one_that_it_begins_with) {
  BOOST_TEST(names_option("`--top N` and `--to WORD`", "--to"));
  BOOST_TEST(!names_option("`--top N` and `--to-do`", "--to"));
}

BOOST_AUTO_TEST_CASE(the_reference_names_every_option_of_the_help) {
  const std::string reference =
      read_file(source("docs/ladder-query.md")) + read_file(source("docs/puzzles.md"));
  const Words options = split(
      run_shell(source("docs"), "ladder-query --help-all | grep -o -e '--[a-z][a-z-]*' | xargs")
          .out);
  BOOST_TEST(options.size() > 30U);
  for (const std::string& option : options) {
    BOOST_TEST(names_option(reference, option), option << " is not documented");
  }
}

BOOST_AUTO_TEST_CASE(only_console_blocks_are_run_and_they_share_a_shell) {
  const auto commands = console_commands(
      "```sh\n$ never\n```\n```console\n$ echo a |\n  cat >&2; false\na\n```\n"
      "$ prose\n```console\n$ echo $?\n1\n```\n");
  BOOST_TEST_REQUIRE(commands.size() == 2U);
  BOOST_TEST(commands[0].line == 5U);
  BOOST_TEST(commands[0].output == "a\n");
  BOOST_TEST(run_in_order(TempFolder{}.path(), commands) == (Words{"a\n", "1\n"}));
}

BOOST_AUTO_TEST_CASE(an_ellipsis_excuses_only_what_it_stands_for) {
  BOOST_TEST(matches_shown("a\n...\nd\n", "a\nb\nc\nd\n"));
  BOOST_TEST(matches_shown("in ... s\n", "in 0.2 s\n"));
  BOOST_TEST(matches_shown("a\t0\n", "a\t0\t\n"));
  BOOST_TEST(!matches_shown("a\n...\nd\n", "a\nb\nc\n"));
  BOOST_TEST(!matches_shown("a...d\n", "a\nd\n"));
  BOOST_TEST(!matches_shown("a\n", "a\nb\n"));
  BOOST_TEST(!matches_shown("a\nb\n", "a\n"));
  BOOST_TEST(!matches_shown("", "error\n"));
}

}  // namespace
}  // namespace ladder::test
