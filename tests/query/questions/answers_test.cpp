#include "query/questions/research_answers.hpp"

#include <boost/test/unit_test.hpp>

#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

template <class Answer>
std::string rendered(void (*render)(std::string&, Format, const Answer&), Format format,
                     const Answer& answer) {
  std::string out;
  render(out, format, answer);
  return out;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(answers)

BOOST_AUTO_TEST_CASE(puzzle_is_a_ladder_with_a_date_if_it_has_one) {
  Puzzle puzzle{{"cat", "cot", "dot"}, "1", {}, {}};
  BOOST_TEST(rendered(render_puzzle, Format::text, puzzle) == "cat -> cot -> dot\n");
  BOOST_TEST(rendered(render_puzzle, Format::tsv, puzzle) == "cat\tdot\t3\tcat cot dot\n");
  const std::string fields =
      R"({"from":"cat","to":"dot","length":3,"steps":2,"ladder":["cat","cot","dot"],"count":"1",)";
  BOOST_TEST(rendered(render_puzzle, Format::json, puzzle) == fields + "\"rarest_rank\":null}\n");

  puzzle.rarest_rank = 7;
  puzzle.date = parse_date("2027-03-04");
  BOOST_TEST(rendered(render_puzzle, Format::text, puzzle) == "2027-03-04: cat -> cot -> dot\n");
  BOOST_TEST(rendered(render_puzzle, Format::tsv, puzzle) ==
             "cat\tdot\t3\tcat cot dot\t2027-03-04\n");
  BOOST_TEST(rendered(render_puzzle, Format::json, puzzle) ==
             fields + "\"rarest_rank\":7,\"date\":\"2027-03-04\"}\n");
}

BOOST_AUTO_TEST_CASE(stats_have_a_row_for_all_words_and_for_each_length) {
  const Stats stats = compute_stats(index_of("cat cot horse"));
  BOOST_TEST(rendered(render_stats, Format::tsv, stats) ==
             "letters\twords\tedges\tcomponents\tlargest_component\tisolated\tconnected_pairs\t"
             "mean_distance\tdiameter\tdiameter_ladder\tbest_connected\n"
             "all\t3\t1\t2\t2\t1\t1\t1\t1\tcat cot\tcat:1 cot:1\n"
             "3\t2\t1\t1\t2\t0\t1\t1\t1\tcat cot\tcat:1 cot:1\n"
             "5\t1\t0\t1\t1\t1\t0\t\t0\t\t\n");
  BOOST_TEST(rendered(render_stats, Format::text, stats)
                 .ends_with("\nWords of 3 letters\n"
                            "  Best connected: cat (1), cot (1)\n"
                            "  Diameter, 1 step: cat -> cot\n"));
}

BOOST_AUTO_TEST_CASE(measures_line_up_under_their_header) {
  const Measures measures = Measurer{index_of("кит кот рот мама")}.measure("кит");
  BOOST_TEST(
      rendered(render_measures, Format::tsv, measures) ==
      "кит\ttrue\t3\t\t\t1\t\t\t\t2.3333333333333335\t1\t0\t3\t2\t1.5\t0.4444444444444444\n");

  const std::string row = rendered(render_measures, Format::text, measures);
  BOOST_TEST(join(split(row.substr(0, row.size() - 1))) ==
             "кит true 3 - - 1 - - - 2.333 1 0.000 3 2 1.500 0.444");
  std::string header;
  render_measures_header(header, Format::json);
  render_measures_header(header, Format::text);
  BOOST_TEST(header.size() == row.size() - 3);  // Each of the three letters takes two bytes.
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
