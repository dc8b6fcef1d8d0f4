// The last release's examples print what its docs show, on its dictionaries. See README.md.

#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "tests/query/cli/console_blocks.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/run_program.hpp"

namespace ladder::test {
namespace {

namespace fs = std::filesystem;

fs::path release() { return LADDER_RELEASE_DIR; }

/// A temporary install of the current programs, with the release's dictionaries.
const fs::path& install() {
  static const TempFolder folder;
  static const std::string script = R"sh(set -e
      mkdir -p bin share/ladder
      cp "$(command -v ladder-query)" bin
      to=$PWD/share/ladder
      cd "$release/datasets"
      ladder-index --quiet english.tsv --sensitive sensitive.txt -o "$to/english.ladder"
      ladder-index --quiet games/words.tsv --tables 7M --sensitive sensitive.txt \
        --familiar games/familiar.txt --answers games/answers.txt \
        --definitions games/definitions.tsv -o "$to/games.ladder")sh";
  static const Outcome made =
      run_shell(folder.path(), "release='" + release().string() + "'\n" + script);
  BOOST_TEST_REQUIRE(made.status == 0, made.err);
  return folder.path();
}

/// Whether the command's output differs because of a breaking change listed in the changelog.
bool has_changed(const ShownCommand& shown) {
  const auto has = [&](std::string_view part) {
    return shown.command.find(part) != std::string::npos;
  };
  return has("days.jsonl") ||                 // New days of a schedule follow stricter rules.
         has("--check hit hot lot log cog");  // The last word must now be in the dictionary.
}

/// The output without its messages. `ending` replaces the closing brace of each JSON line.
std::string results_of(const std::string& output, const std::string& ending) {
  std::string results;
  std::istringstream lines{output};
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("ladder-query: ") || line.starts_with("ladder-index: ")) continue;
    results += (line.ends_with('}') ? line.substr(0, line.size() - 1) + ending : line) + '\n';
  }
  return results;
}

BOOST_AUTO_TEST_CASE(its_commands_print_what_its_docs_show) {
  std::vector<fs::path> pages{release() / "README.md"};
  for (const auto& entry : fs::directory_iterator{release() / "docs"}) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  std::size_t compared = 0;
  for (const fs::path& page : pages) {
    std::vector<ShownCommand> commands = console_commands(read_file(page));
    if (commands.empty()) continue;
    commands.insert(commands.begin(), {0, "PATH='" + install().string() + "/bin':$PATH\n", ""});
    const TempFolder folder;
    fs::copy(release() / "datasets", folder / "datasets", fs::copy_options::recursive);
    const std::vector<std::string> outputs = run_in_order(folder.path(), commands);
    for (std::size_t i = 0; i < commands.size(); ++i) {
      const ShownCommand& shown = commands[i];
      if (has_changed(shown)) continue;
      ++compared;
      BOOST_TEST(matches_shown(results_of(shown.output, "...}"), results_of(outputs[i], "}")),
                 page.filename().string()
                     << ':' << shown.line << ": $ " << shown.command << "shows:\n"
                     << shown.output << "but prints:\n"
                     << outputs[i].substr(0, 4000));
    }
  }
  BOOST_TEST(compared > 50U);
}

BOOST_AUTO_TEST_CASE(its_programs_print_what_they_printed) {
  const TempFolder folder;
  const fs::path examples = release() / "tests/embedding/examples";
  const std::string english =
      "LADDER_INDEX='" + install().string() + "/share/ladder/english.ladder' ";
  const std::string program = "'" LADDER_BINARY_DIR "'/tests/released/released_";
  const auto output_of = [&](const std::string& command) {
    return run_shell(folder.path(), command).out;
  };

  BOOST_TEST(output_of(english + program + "solve") ==
             read_file(examples / "find_package/output.txt"));
  BOOST_TEST(output_of("printf '%s\\n' cat cot cog dog dot bat cut > words.txt\n"
                       "ladder-index --quiet words.txt && LADDER_INDEX=words.ladder " +
                       program + "central") == "cot\n");
#ifdef LADDER_HAS_C
  BOOST_TEST(output_of(english + program + "game") == read_file(examples / "c/output.txt"));
#endif
#ifdef LADDER_PYTHON
  BOOST_TEST(output_of(english +
                       "PYTHONPATH='" LADDER_BINARY_DIR "/python' '" LADDER_PYTHON "' -B '" +
                       (examples / "python/tour.py'").string()) ==
             read_file(examples / "python/output.txt"));
#endif
}

}  // namespace
}  // namespace ladder::test
