// ladder-index, as a user runs it.

#include <algorithm>
#include <filesystem>
#include <string>

#include <boost/test/unit_test.hpp>

#include "indexer/pipeline/build_options.hpp"
#include "tests/support/dictionaries.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/run_program.hpp"

namespace ladder::test {
namespace {

constexpr std::string_view clean_list = "cat\ncot\ncog\ndog\n";

struct Command {
  Command() { folder.write("words.txt", clean_list); }

  [[nodiscard]] Outcome run(const std::string& command) const {
    return run_shell(folder.path(), command);
  }

  /// The index that these arguments give.
  [[nodiscard]] Index build(const std::string& arguments) const {
    const Outcome outcome = run("ladder-index -o out.ladder " + arguments);
    BOOST_REQUIRE_MESSAGE(outcome.status == 0, arguments + ": " + outcome.err);
    return Index::open_copy(folder / "out.ladder");
  }

  void refuses(const std::string& arguments, std::string_view phrase) const {
    const Outcome outcome = run("ladder-index " + arguments);
    BOOST_TEST_INFO_SCOPE(arguments + ": " + outcome.err);
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(outcome.out.empty());
    BOOST_TEST(outcome.err.find(phrase) != std::string::npos);
    BOOST_TEST(read_file(folder / "words.txt") == clean_list);
  }

  TempFolder folder;
};

BOOST_FIXTURE_TEST_SUITE(command, Command)

BOOST_AUTO_TEST_CASE(the_summary_says_what_was_read_kept_and_skipped) {
  folder.write("mixed.txt", "cat\nCat\ncot\ndon't\nice cream\n");
  const Outcome outcome = run("ladder-index mixed.txt");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(outcome.err.empty());
  for (const char* line :
       {"mixed.txt: UTF-8; one word per line\n", "kept 2 words, and merged 1 duplicate\n",
        "skipped 1 with digits or punctuation: \"don't\"\n",
        "skipped 1 with white space: \"ice cream\"\n", "--skip-capitalized",
        "mixed.ladder: 2 words, 1 edge,"}) {
    BOOST_TEST(outcome.out.find(line) != std::string::npos, line << " in " << outcome.out);
  }
}

BOOST_AUTO_TEST_CASE(help_fits_one_screen_and_the_whole_help_has_every_option) {
  const std::string help = run("ladder-index --help").out;
  BOOST_TEST(std::ranges::count(help, '\n') <= 50);
  BOOST_TEST(help.find("ladder-index words.txt") < help.find("--output"));
  const std::string all = run("ladder-index --help-all").out;
  for (const BuildOption& option : build_options()) {
    BOOST_TEST(all.find("--" + std::string{option.name} + ' ') != std::string::npos, option.name);
  }
}

BOOST_AUTO_TEST_CASE(an_option_is_not_the_name_of_the_index) {
  refuses("words.txt -o --quiet", "-o needs a value");
  refuses("words.txt --output -q", "--output");
}

BOOST_AUTO_TEST_CASE(quiet_still_warns) {
  const Outcome outcome = run("ladder-index --quiet words.txt --familiar <(echo hat)");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(outcome.out.empty());
  BOOST_TEST(outcome.err.find("gives no word of the dictionary a role") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(the_default_output_drops_every_extension_and_is_in_the_current_folder) {
  BOOST_TEST(
      run("mkdir a.b && gzip <words.txt >a.b/list.txt.gz && ladder-index a.b/list.txt.gz").status ==
      0);
  BOOST_TEST(Index::open(folder / "list.ladder").size() == 4U);
}

BOOST_AUTO_TEST_CASE(several_lists_and_standard_input_give_the_bytes_of_one_clean_list) {
  folder.write("a.json", R"(["DOG", "cot"])");
  BOOST_TEST(run("ladder-index words.txt && printf 'cog\\r\\ncat' | ladder-index a.json - && cmp "
                 "a.ladder words.ladder")
                 .status == 0);
}

BOOST_AUTO_TEST_CASE(each_option_reaches_the_index) {
  folder.write("table.csv", "en,fr,a,b\nCat,thé,1.234,7\nc4t,Iş,5,9\n");
  const std::string table = "table.csv --frequency-column none --column ";
  BOOST_TEST(build(table + "fr --strip-accents").word(1) == "the");
  BOOST_TEST(build(table + "2 --turkish").contains("ış"));
  BOOST_TEST(build(table + "1 --no-header").contains("en"));
  BOOST_TEST(build(table + "en --alphabet any --keep-case").word(0) == "Cat");
  BOOST_TEST(*build("table.csv --column 1 --frequency-column a --decimal-mark ,").frequency(0) ==
             1234.0);
  BOOST_TEST(build("words.txt --header --layout lines --encoding latin1").size() == 3U);
  BOOST_TEST(build("words.txt --exclude <(echo cat) --exclude <(echo dog)").size() == 2U);
  BOOST_TEST(
      build("<(printf 'a\\nat\\nAl\\ncat') --min-letters 2 --max-letters 2 --skip-capitalized")
          .size() == 1U);
  BOOST_TEST(build("words.txt --only <(echo cat) --only <(echo hat; echo dog)").size() == 2U);
  folder.write("en.aff", "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n");
  folder.write("en.dic", "2\ncat/S\ncot\n");
  BOOST_TEST(build("en.dic").contains("cats"));
  BOOST_TEST(!build("en.dic --stems").contains("cats"));
  BOOST_TEST(build("words.txt --ranked").info().has_ranks);
  BOOST_TEST(build("words.txt --frequencies <(echo dog 5)").info().has_frequencies);
  BOOST_TEST(
      build("words.txt --moves anagram,add-drop --threads 2 --tables 1.5MiB").info().moves.anagram);
}

BOOST_AUTO_TEST_CASE(the_summary_says_whether_hub_labels_were_built) {
  folder.write("bushy.txt", join(bushy_graph(5000)));
  folder.write("lattice.txt", join(lattice_graph(20)));
  folder.write("dense.txt", join(random_words(7, 5000, 10, 4, 4)));
  const auto says = [this](const std::string& arguments, std::string_view phrase) {
    return run("ladder-index --layout words --tables 1M " + arguments).out.find(phrase) !=
           std::string::npos;
  };
  BOOST_TEST(says("lattice.txt", "--labels 256M may speed up ladders among 8,000 words"));
  BOOST_TEST(says("bushy.txt --labels 2M", "  hub labels for 5,000 words, in "));
  BOOST_TEST(says("bushy.txt --labels 100K", "would not fit; try --labels "));
  BOOST_TEST(
      says("dense.txt --labels 1G", "no hub labels for 5,000 words, since search is as fast"));
  BOOST_TEST(!says("dense.txt", "labels"));
  BOOST_TEST(says("words.txt --labels 1M", "no hub labels, since"));
}

BOOST_AUTO_TEST_CASE(an_input_is_never_overwritten_by_any_name) {
  BOOST_TEST(run("ln words.txt hard && ln -s words.txt soft && cp words.txt other.txt && cp "
                 "words.txt list.ladder")
                 .status == 0);
  for (const char* arguments :
       {"words.txt -o ./words.txt", "words.txt -o hard", "words.txt -o soft", "soft -o words.txt",
        "other.txt --exclude hard -o words.txt", "other.txt --frequencies soft -o words.txt",
        "other.txt --only soft -o words.txt", "other.txt --definitions hard -o words.txt",
        "- -o words.txt <words.txt", "list.ladder"}) {
    refuses(arguments, "is an input");
  }
}

BOOST_AUTO_TEST_CASE(only_an_index_or_an_empty_file_is_replaced) {
  refuses("<(echo hot) -o words.txt", "is not an index");
  refuses("words.txt -o .", "is a folder");
  BOOST_TEST(run("mkfifo pipe").status == 0);
  refuses("words.txt -o pipe", "not a regular file");
  folder.write("out.ladder", "");
  BOOST_TEST(build("words.txt").size() == 4U);
  std::filesystem::resize_file(folder / "out.ladder", 20);
  BOOST_TEST(build("words.txt").size() == 4U);
}

BOOST_AUTO_TEST_CASE(a_mistake_is_status_2_with_its_remedy) {
  refuses("", "ladder-index words.txt");
  refuses("missing.txt", "missing.txt");
  refuses("-", "-o");
  refuses("- --exclude - -o x", "only once");
  refuses("words.txt -o -", "standard output");
  refuses("words.txt -o nowhere/x", "nowhere/x");
  refuses("words.txt --header --no-header", "do not combine");
  for (const std::string option : {"--tables", "--alphabet", "--layout", "--encoding", "--column",
                                   "--frequency-column", "--decimal-mark", "--min-letters"}) {
    refuses("words.txt " + option + " 12x", option);
  }
  refuses("words.txt --tables=-1", "--tables");
  refuses("words.txt --tables 1M --tables 2M", "one value");
  refuses("words.txt --tables nan", "--tables");
  refuses("words.txt --labels 12x", "--labels");
  BOOST_TEST(build("words.txt").size() == 4U);
  refuses("out.ladder -o x", "is an index");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
