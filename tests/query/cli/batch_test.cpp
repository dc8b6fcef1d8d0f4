#include <string>
#include <string_view>

#include <boost/test/unit_test.hpp>

#include "tests/query/cli/dialogue.hpp"
#include "tests/query/cli/workspace.hpp"

namespace ladder::test {
namespace {

constexpr std::string_view pairs = "hit cog\nhit xyz\n";
constexpr std::string_view rows = "hit\tcog\t5\thit hot dot dog cog\nhit\txyz\t0\t\n";

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char letter : ascii) {
    bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  }
  return bytes;
}

BOOST_FIXTURE_TEST_SUITE(batches, Workspace)

BOOST_AUTO_TEST_CASE(a_batch_is_tsv_and_a_missing_ladder_does_not_fail_it) {
  folder.write("pairs.txt", pairs);
  for (const char* source : {"--batch pairs.txt", "--batch - <pairs.txt", "<pairs.txt"}) {
    BOOST_TEST(prints(source, rows));
  }
  BOOST_TEST(query("--batch pairs.txt").err == "");
  BOOST_TEST(prints("</dev/null", ""));
}

BOOST_AUTO_TEST_CASE(quotes_between_tabs_are_removed_unless_words_may_have_them) {
  BOOST_TEST(query("", "\"hit\"\t\"cog\"\n'hit'\txyz\n").out == rows);
  add_index("any.ladder", "\"a\" \"b\"", {}, {.alphabet = Alphabet::any});
  BOOST_TEST(query("-i any.ladder --length", "\"a\"\t\"b\"\n").out == "\"a\"\t\"b\"\t2\n");
}

BOOST_AUTO_TEST_CASE(a_table_gives_its_pairs_by_header_and_columns) {
  const std::string headed = "from,to\r\n" + std::string{pairs};
  BOOST_TEST(query("--header", headed).out == rows);
  BOOST_TEST(has(query("", headed).err, "add --header"));
  BOOST_TEST(query("--no-header", headed).err == "");
  const std::string table = "id,note,Goal,start\n1,\"a, \"\"b\"\"\nc\",cog,hit\n\n2,,xyz,\"hit\"\n";
  BOOST_TEST(query("--columns start,goal", table).out == rows);
  BOOST_TEST(query("--header --columns 4,3", table).out == rows);
  BOOST_TEST(
      has(query("--columns start,goal", table + "3,,,\n").err, "line 6: the line has only one"));
  BOOST_TEST(has(query("--columns start,end", table).err, R"(no column "end")"));
  const std::string from_r = "\"a\"\t\"b\"\n\"1\"\t\"hit\"\t\"cog\"\n\"2\"\t\"hit\"\t\"xyz\"\n";
  BOOST_TEST(query("--columns a,b", from_r).out == rows);
  BOOST_TEST(refuses("--columns 0,1 </dev/null", "two numbers or headings"));
  BOOST_TEST(refuses("--columns 1,2 hit cog", "none is read"));
}

BOOST_AUTO_TEST_CASE(a_header_gives_no_row_and_orders_the_columns) {
  add_index("cold.ladder", "cold cord card ward warm");
  for (const std::string name : {"batch-sep.csv", "batch-order.csv"}) {
    const std::string table = read_file(LADDER_SOURCE_DIR "/tests/indexer/lists/samples/" + name);
    BOOST_TEST(query("-i cold.ladder --length --header", table).out == "cold\twarm\t5\n", name);
  }
}

BOOST_AUTO_TEST_CASE(no_pair_is_lost_under_a_header_with_another_separator) {
  for (const std::string header : {"from to", "from,to", "from\tto", "pairs", "a b", "a,b"}) {
    for (const std::string gap : {" ", ",", ", ", "\t", ";"}) {
      const std::string batch = header + "\nhit" + gap + "cog\nhit" + gap + "xyz\n";
      BOOST_TEST(query("--header", batch).out == rows, batch);
    }
  }
  BOOST_TEST(query("--header", "Week 1,\na,b\nhit,cog\nhit,xyz\n").out == rows);
}

BOOST_AUTO_TEST_CASE(a_column_of_numbers_is_not_graded_as_an_answer) {
  const Outcome graded = query("--check --batch -", "hit\tdot\t3\thit hot dot\n");
  BOOST_TEST(has(graded.err, "more than three columns"));
  BOOST_TEST(graded.status == 2);
}

BOOST_AUTO_TEST_CASE(an_answer_with_unquoted_commas_is_read_in_full_or_rejected) {
  const auto check = [&](const std::string& table) {
    return query("--check --batch - --header", table);
  };
  const std::string legal = "true\t3\t3\t\t\t0\n";
  BOOST_TEST(check("from,to,answer\nhit,dot,hit hot dot\n").out == legal);
  BOOST_TEST(check("from,to,answer\nhit,dot,hit,hot,dot\n").out == legal);
  BOOST_TEST(check("id,from,to,answer\n1,hit,dot,hit,hot,dot\n").out == legal);
  const Outcome ambiguous = check("from,to,answer,note\nhit,dot,hit,hot,dot,late\n");
  BOOST_TEST(has(ambiguous.err, "line 2: the line has more cells than the header"));
  BOOST_TEST(!has(ambiguous.err, "lacks its start"));
  BOOST_TEST(ambiguous.status == 2);
}

BOOST_AUTO_TEST_CASE(lists_are_read_as_the_indexer_reads_them) {
  folder.write("avoid.json", R"({"words": ["dot"]})");
  BOOST_TEST(prints("--count --avoid-file avoid.json hit cog", "1\n"));
  folder.write("phrase.txt", "hot\nice cream\ndog\n");
  BOOST_TEST(notes("--measures --words-file phrase.txt", "\"ice cream\" has no measures"));
  folder.write("stimuli.csv", "item,prime,target\n1,lot,dog\n2,hot,log\n3,lot,dot\n");
  BOOST_TEST(prints("--measures --words-file stimuli.csv --column prime",
                    query("--measures lot hot lot").out));
}

BOOST_AUTO_TEST_CASE(a_forgotten_value_is_not_taken_from_the_next_option) {
  BOOST_TEST(refuses("--avoid --count hit cog", "--avoid needs a value"));
  BOOST_TEST(prints("--length --avoid=--count hit cog", "5\n"));
}

BOOST_AUTO_TEST_CASE(questions_formats_and_options_apply_to_batches) {
  BOOST_TEST(query("--length", pairs).out == "hit\tcog\t5\nhit\txyz\t0\n");
  BOOST_TEST(query("--count", pairs).out == "hit\tcog\t2\nhit\txyz\t0\n");
  BOOST_TEST(query("--count --avoid dot", pairs).out == "hit\tcog\t1\nhit\txyz\t0\n");
  BOOST_TEST(query("--length --format text", pairs).out == "5\n0\n");
  BOOST_TEST(count_lines(query("--format text", pairs).out) == 2U);
  BOOST_TEST(query("--format json", pairs).out ==
             query("--format json hit cog").out + query("--format json hit xyz").out);
}

BOOST_AUTO_TEST_CASE(any_line_end_separator_or_byte_order_mark_gives_the_same_rows) {
  for (const std::string& input : {
           std::string{"hit cog\r\nhit xyz\r\n"},
           std::string{"hit cog\rhit xyz"},
           std::string{"\xef\xbb\xbfhit\tcog\n\nhit\txyz\n"},
           std::string{"# from, to\n\"hit\",\"cog\"\n  HIT ; xyz\n"},
           utf16("hit cog\r\nhit xyz\r\n", false),
           utf16(pairs, true),
       }) {
    const Outcome outcome = query("", input);
    BOOST_TEST(outcome.out == rows);
    BOOST_TEST(outcome.status == 0);
  }
}

BOOST_AUTO_TEST_CASE(input_that_is_not_utf8_needs_the_encoding_option) {
  BOOST_TEST(query("--length --encoding latin1", "h\xf4t dot\n").out == "hôt\tdot\t3\n");
  BOOST_TEST(query("--length", "h\xf4t dot\n").status == 2);
  BOOST_TEST(refuses("--encoding martian </dev/null", "martian"));
}

BOOST_AUTO_TEST_CASE(a_bad_line_gets_its_number_and_an_empty_row_and_the_batch_continues) {
  folder.write("pairs.txt", "hit cog\n\nlonely\nhit xyz\n");
  BOOST_TEST(
      prints("--batch pairs.txt", "hit\tcog\t5\thit hot dot dog cog\n\t\t\t\nhit\txyz\t0\t\n", 2));
  BOOST_TEST(notes("--batch pairs.txt", "pairs.txt, line 3: "));
  BOOST_TEST(has(query("--batch pairs.txt --format json").out, "\"error\""));
}

BOOST_AUTO_TEST_CASE(another_program_gets_each_answer_before_it_asks_again) {
  for (const std::string threads : {"1", "3"}) {
    Dialogue dialogue{folder.path(), "ladder-query -i example.ladder --length --threads " + threads,
                      Dialogue::Link::pipes};
    dialogue.send("hit cog\n");
    dialogue.expect("hit\tcog\t5\n");
    dialogue.send("hot dog\r\nhot ");
    dialogue.expect("hot\tdog\t3\n");
    dialogue.send("dot\r");
    dialogue.expect("hot\tdot\t2\n");
    BOOST_TEST(dialogue.finish() == 0);
  }
}

BOOST_AUTO_TEST_CASE(the_output_does_not_depend_on_the_threads) {
  const Words words = split("cat dog bat bag bog cot dot cog zzz hat c4t cart a,b");
  constexpr std::size_t lines = 40'000;
  std::string input;
  for (std::size_t line = 0; line < lines; ++line) {
    input += words[line % 11] + ' ' + words[line % 997 == 0 ? 12 : line / 11 % 12] + '\n';
  }
  const Outcome one = query("-i ranked.ladder --threads 1", input);
  const Outcome many = query("-i ranked.ladder --threads 5", input);
  BOOST_TEST(count_lines(one.out) == lines);
  BOOST_TEST(has(one.err, "line 998: "));
  BOOST_TEST((one.out == many.out));
  BOOST_TEST(one.err == many.err);
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_an_endless_batch_quietly) {
  const Outcome outcome =
      run_shell(folder.path(),
                "yes hot dog 2>/dev/null | ladder-query -i example.ladder --length | head -n 1");
  BOOST_TEST(outcome.out == "hot\tdog\t3\n");
  BOOST_TEST(outcome.err == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
