// Output for digraphs, accents and sounds, and the research listings.

#include <string>

#include <boost/test/unit_test.hpp>

#include "tests/query/cli/workspace.hpp"

namespace ladder::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(languages, Workspace)

BOOST_AUTO_TEST_CASE(a_batch_of_neighbors_has_a_row_for_each_word) {
  folder.write("some.txt", "Hot\nzzz\nhit\n");
  BOOST_TEST(prints("--neighbors --batch some.txt", "hot\tdot lot\nzzz\t\nhit\thot\n"));
  BOOST_TEST(refuses("--neighbors hot --batch some.txt", "not both"));
}

BOOST_AUTO_TEST_CASE(lists_for_research_are_rows_and_an_empty_one_has_status_1) {
  BOOST_TEST(prints("--nearest hog --limit 4", "dog\t1\nhot\t1\nlog\t1\ndot\t2\n"));
  BOOST_TEST(prints("--cut-words", "", 1));
  add_index("two.ladder", "zzz cat cot dot");
  BOOST_TEST(prints("-i two.ladder --cut-words", "cot\n"));
  BOOST_TEST(prints("-i two.ladder --components", "cat\t1\t3\ncot\t1\t3\ndot\t1\t3\nzzz\t2\t1\n"));
}

BOOST_AUTO_TEST_CASE(original_spellings_are_shown_only_with_letter_rules) {
  add_index("plain.ladder", "año ano café cafa", {}, {.strip_accents = true});
  BOOST_TEST(prints("-i plain.ladder --neighbors cafa", "cafe\n"));
  add_index("kept.ladder", "año ano café cafa", {}, {.strip_accents = true, .keep_accents = {"ñ"}});
  BOOST_TEST(prints("-i kept.ladder --neighbors cafa", "café\n"));
  BOOST_TEST(prints("-i kept.ladder --format tsv CAFE cafa", "café\tcafa\t2\tcafé cafa\n"));
  BOOST_TEST(prints("-i kept.ladder --neighbors año", "ano\n"));
}

BOOST_AUTO_TEST_CASE(a_tile_holds_one_letter_as_it_is_spelled) {
  add_index("welsh.ladder", "llan tân", {}, {.strip_accents = true, .digraphs = {"ll"}});
  const std::string picture = query("-i welsh.ladder --all --format dot tan llan").out;
  BOOST_TEST(has(picture, "<b>ll</b>"));
  BOOST_TEST(has(picture, ">â<"));
}

BOOST_AUTO_TEST_CASE(sounds_appear_beside_the_words_in_json_and_on_tiles) {
  folder.write("said.dict", "to T UW1\ntwo T UW1\nshoe SH UW1\n");
  BOOST_TEST_REQUIRE(run_shell(folder.path(), "ladder-index --sounds said.dict").status == 0);
  BOOST_TEST(prints("-i said.ladder --format json to two",
                    R"({"from":"to","to":"two","length":3,"steps":2,"ladder":["to","shoe","two"],)"
                    R"("sounds":["T UW","SH UW","T UW"]})"
                    "\n"));
  for (const std::string question :
       {"--contains shoe", "--neighbors to", "--neighbors shoe", "--nearest to", "--hint to two",
        "--check to shoe", "--distances to", "--measures shoe", "--components", "--cut-words"}) {
    BOOST_TEST(has(query("-i said.ladder --format json " + question).out, "\"SH UW\""), question);
  }
  const std::string picture = query("-i said.ladder --all --format svg to two").out;
  BOOST_TEST(has(picture, ">SH</text>"));
  BOOST_TEST(has(picture, ">shoe</text>"));
  BOOST_TEST(has(query("-i said.ladder --export graphml").out, R"(<data key="sounds">SH UW<)"));
  const std::string sheet = query("-i said.ladder --puzzle --steps 2 --format html").out;
  BOOST_TEST(has(sheet, "change one sound"));
  BOOST_TEST(has(sheet, "change sound 1"));
  BOOST_TEST(notes("-i said.ladder --measures blick", "sounds are unknown"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
