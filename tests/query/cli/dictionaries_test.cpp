// Word lists used as dictionaries, and an index that is overwritten while in use.

#include <string>

#include <boost/test/unit_test.hpp>

#include "tests/query/cli/workspace.hpp"

namespace ladder::test {

BOOST_FIXTURE_TEST_SUITE(dictionaries, Workspace)

BOOST_AUTO_TEST_CASE(the_textbook_problem_is_one_command) {
  BOOST_TEST(prints("--words hot,dot,dog,lot,log --length hit cog", "5\n"));
  BOOST_TEST(prints(R"(--words '["hot", "DOT","dog"]' --length hit cog)", "5\n"));
  BOOST_TEST(prints("--words hot,dot,dog --require end --length hit cog", "0\n", 1));
  BOOST_TEST(count_lines(query("--words hot,dot,dog hit cog").err) == 1U);
  BOOST_TEST(prints("--words a1,a2,b2 --length a1 b2", "3\n"));
  BOOST_TEST(refuses("--words , hit cog", "--words has no words"));
  BOOST_TEST(refuses("--list list.txt --encoding latin1 hit cog", "give it to ladder-index"));
  BOOST_TEST(refuses("--words hot -d games hit cog", "--dictionary and --words each choose"));
}

BOOST_AUTO_TEST_CASE(a_list_answers_as_its_index_does) {
  folder.write(
      "list.csv",
      "word,count\nthe,90\nhorse,80\ncat,70\ncot,9\nCôt,8\ndot,7\ncog,8\ndog,60\ncats,5\n");
  BOOST_TEST_REQUIRE(run_shell(folder.path(), "ladder-index --quiet list.csv").status == 0);
  for (const std::string question :
       {"cat dog", "--all cat dog", "--count côt dog", "cat horse", "ox ax", "'' cat",
        "--top 5 cat dog", "--cost rarity cat dog", "--avoid horse cat dog", "--neighbors cot",
        "--contains cats", "--stats", "--check --from cat --to dog cat,cats,dog", "--batch -"}) {
    const Outcome expected = query("-i list.ladder " + question, "cat dog\n");
    const Outcome found = query("--list list.csv " + question, "cat dog\n");
    BOOST_TEST(expected.status != 2, question);
    BOOST_TEST(found.out + found.err == expected.out + expected.err, question);
    BOOST_TEST(found.status == expected.status, question);
  }
}

BOOST_AUTO_TEST_CASE(an_entry_with_digits_or_punctuation_has_no_measures) {
  BOOST_TEST(has(query("--measures --format json '#N/A'").out, R"("neighbors":null)"));
}

BOOST_AUTO_TEST_CASE(a_list_may_come_from_standard_input_if_nothing_else_does) {
  BOOST_TEST(query("--list - --length hit cog", "hot\ndot\ndog\n").out == "5\n");
  BOOST_TEST(refuses("--list - --batch -", "standard input can be read only once"));
  BOOST_TEST(refuses("--list -", "standard input can be read only once"));
}

BOOST_AUTO_TEST_CASE(a_list_given_as_an_index_gets_a_hint_to_use_list) {
  folder.write("words.txt", "hot\ndot\n");
  BOOST_TEST(refuses("-i words.txt hot dot", "--list words.txt"));
}

BOOST_AUTO_TEST_CASE(an_index_that_changes_in_use_gives_the_right_answer_or_a_message) {
  const auto answer_after = [this](const std::string& change) {
    return run_shell(folder.path(), R"(
        cp ')" LADDER_BINARY_DIR R"(/share/ladder/english.ladder' x.ladder
        rm -f pairs rows; mkfifo pairs rows
        ladder-query -i x.ladder --length --batch - <pairs >rows &
        exec 3>pairs 4<rows
        echo cat dog >&3; read -r _ <&4
        )" + change + R"(
        echo cold warm >&3; exec 3>&-; cat <&4; wait $!)");
  };
  for (const std::string change :
       {"cp ranked.ladder x.ladder", ": > x.ladder",
        "cp '" LADDER_BINARY_DIR "/share/ladder/games.ladder' x.ladder"}) {
    const Outcome outcome = answer_after(change);
    BOOST_TEST(outcome.out == "", change);
    BOOST_TEST(outcome.status == 2, change);
    BOOST_TEST(has(outcome.err, "x.ladder was overwritten"), outcome.err);
  }
  const Outcome renamed = answer_after("mv ranked.ladder x.ladder");
  BOOST_TEST(renamed.out == "cold\twarm\t5\n");
  BOOST_TEST(renamed.status == 0);
}

BOOST_AUTO_TEST_CASE(help_fits_one_screen_and_begins_with_examples) {
  for (const std::string program : {"ladder-query", "ladder-index"}) {
    const std::string help = run_shell(folder.path(), program + " --help").out;
    BOOST_TEST(count_lines(help) <= 50U, program);
    BOOST_TEST(help.find("Examples:") < help.find("Usage:"), program);
    BOOST_TEST(count_lines(run_shell(folder.path(), program + " --help-all").out) >
               count_lines(help));
  }
  BOOST_TEST(has(query("--help").out, "--words hot,dot,dog,lot,log"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
