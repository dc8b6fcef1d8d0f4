// Puzzles, statistics, measures and exports. The library's suites check the numbers.

#include <string>

#include <boost/test/unit_test.hpp>

#include "tests/query/cli/workspace.hpp"

namespace ladder::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(research, Workspace)

BOOST_AUTO_TEST_CASE(a_puzzle_is_printed_as_a_ladder) {
  const std::string only = "--puzzle --steps 2 --to dog --unique ";
  BOOST_TEST(prints(only, "hot -> dot -> dog\n"));
  BOOST_TEST(prints(only + "--format tsv", "hot\tdog\t3\thot dot dog\n"));
  BOOST_TEST(
      prints(only + "--format json",
             R"({"from":"hot","to":"dog","length":3,"steps":2,"ladder":["hot","dot","dog"],)"
             R"("count":"1","rarest_rank":null,"detour":0,"difficulty":0,"shortest_steps":2})"
             "\n"));
  BOOST_TEST(
      prints("-i ranked.ladder --puzzle --steps 3 --to bog --top 5", "cat -> bat -> bag -> bog\n"));
}

BOOST_AUTO_TEST_CASE(a_random_seed_is_noted_and_gives_the_same_puzzles_again) {
  const std::string set = "-i ranked.ladder --puzzle --steps 2 --number 8 ";
  const Outcome first = query(set);
  BOOST_TEST_REQUIRE(has(first.err, "--seed "));
  const Outcome again = query(set + first.err.substr(first.err.find("--seed ")));
  BOOST_TEST(count_lines(first.out) == 8U);
  BOOST_TEST(again.out == first.out);
  BOOST_TEST(again.err == "");
  BOOST_TEST(query(set).err != first.err);
}

BOOST_AUTO_TEST_CASE(one_call_for_some_days_equals_a_call_for_each) {
  const std::string daily = "-i ranked.ladder --puzzle --steps 2 --date ";
  std::string days;
  for (const char* day : {"2028-02-28", "2028-02-29", "2028-03-01"}) days += query(daily + day).out;
  BOOST_TEST(count_lines(days) == 3U);
  BOOST_TEST(prints(daily + "2028-02-28 --number 3", days));
  BOOST_TEST(count_lines(query(daily + "today").out) == 1U);
}

BOOST_AUTO_TEST_CASE(too_few_puzzles_get_a_note) {
  const std::string one = "--puzzle --steps 2 --to dog --unique --number 3 ";
  BOOST_TEST(prints(one, "hot -> dot -> dog\n", 1));
  BOOST_TEST(notes(one, "only 1 puzzle."));
  BOOST_TEST(query(one + "--date today").status == 0);
  BOOST_TEST(notes(one + "--date today", "the days repeat"));
  for (const char* impossible : {"--puzzle --steps 9", "--puzzle --steps 1 --letters 4"}) {
    BOOST_TEST(prints(impossible, "", 1));
    BOOST_TEST(notes(impossible, "no puzzle"));
  }
}

BOOST_AUTO_TEST_CASE(stats_come_in_each_format) {
  const std::string json = query("--stats --format json").out;
  BOOST_TEST(json.starts_with(R"({"words":5,"edges":6,"components":1,)"));
  BOOST_TEST(has(json, R"("diameter":2)"));
  BOOST_TEST(has(json, R"("by_length":[{"letters":3,)"));
  BOOST_TEST(prints("--stats --format json --threads 3", json));
  BOOST_TEST(count_lines(query("--stats --format tsv").out) == 3U);
  BOOST_TEST(has(query("--stats").out, "dog -> dot -> hot"));
}

BOOST_AUTO_TEST_CASE(measures_are_of_every_word_unless_some_are_named) {
  BOOST_TEST(prints("--measures --format tsv | cut -f 1", "word\ndog\ndot\nhot\nlog\nlot\n"));
  BOOST_TEST(prints("--measures --format tsv lot HIT | cut -f 1", "word\nlot\nhit\n"));
  BOOST_TEST(query("--measures --format json hit").out.starts_with(R"({"word":"hit",)"));
  BOOST_TEST(count_lines(query("--measures").out) == 6U);
}

BOOST_AUTO_TEST_CASE(measures_take_words_from_a_file) {
  const std::string table = query("--measures --format tsv lot hit").out;
  folder.write("words.txt", "LOT\r\nhit\r\n");
  BOOST_TEST(prints("--measures --batch words.txt", table));
  BOOST_TEST(prints("--measures --format tsv --words-file words.txt", table));
  BOOST_TEST(query("--measures --batch - lot", "hit\n").out == table);
  BOOST_TEST(count_lines(query("--measures --batch -", "").out) == 1U);
}

BOOST_AUTO_TEST_CASE(measures_have_one_row_for_each_row_of_a_file) {
  folder.write("rows.csv",
               "prime,n\nlot,1\n,2\nice cream,3\n" + std::string(256, 'a') + ",4\nhit,5\n");
  const Outcome rows = query("--measures --batch rows.csv --column prime | cut -f 3");
  BOOST_TEST(rows.out == "letters\n3\n\n\n\n3\n");
}

BOOST_AUTO_TEST_CASE(each_export_has_its_format) {
  BOOST_TEST(
      prints("--export edges", "dog\tdot\ndog\tlog\ndot\thot\ndot\tlot\nhot\tlot\nlog\tlot\n"));
  BOOST_TEST(query("--export dot").out.starts_with("graph"));
  BOOST_TEST(has(query("--export graphml").out, "<graphml"));
}

BOOST_AUTO_TEST_CASE(a_stock_boost_program_reads_the_boost_export) {
  add_index("mixed.ladder", "кот кит cot cat dot alone");
  BOOST_TEST(prints("-i mixed.ladder --export boost | '" LADDER_BINARY_DIR
                    "/tests/query/cli/read_boost_graph'",
                    "alone:\ncat: cot\ncot: cat dot\ndot: cot\nкит: кот\nкот: кит\n"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
